"""Every test gets a data folder of its own, and needs no display and no sound card."""

import os

os.environ["QT_QPA_PLATFORM"] = os.environ.get("MDAPP_TEST_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from tests.systems import SYSTEMS
from tests.workers import SharedWorkerProcess

pytest.register_assert_rewrite("tests.games.conformance")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--system", choices=SYSTEMS, help="run every test with this system's behaviour put in")


def pytest_configure(config):
    config.addinivalue_line("markers", "own_worker: each window starts and ends a process of its own")
    # Any other warning from Qt fails a test. These only say what a window without a screen cannot do.
    config.addinivalue_line("qt_log_ignore", "This plugin does not support")


@pytest.fixture(scope="session")
def shared_worker():
    process = SharedWorkerProcess()
    yield process
    process.end()


@pytest.fixture(autouse=True)
def share_worker(request, monkeypatch, shared_worker):
    if "qapp" in request.fixturenames and not request.node.get_closest_marker("own_worker"):
        monkeypatch.setattr("mdapp.ui.background.bot_worker.WorkerProcess", lambda: shared_worker)


@pytest.fixture(scope="session")
def qapp():
    from PySide6.QtGui import QCursor

    from mdapp.app import window
    from mdapp.app.launch import Application

    window.PIXMAP_CACHE_WINDOWS = 80  # so that each test does not draw the same art again
    application = Application.instance() or Application()
    QCursor.setPos(300, 10)  # offscreen it stays in the corner, where it would hover the pause button
    return application


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    monkeypatch.setenv("MDAPP_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def imitate(request):
    """Puts in the behaviour of the system of this name, in the place of any other."""
    with pytest.MonkeyPatch.context() as patches:

        def imitate(name):
            patches.undo()
            return SYSTEMS[name]().put_in(patches)

        if name := request.config.getoption("--system"):
            imitate(name)
        yield imitate


@pytest.fixture(params=SYSTEMS)
def system(request, imitate):
    """The test runs once for each."""
    return imitate(request.param)


@pytest.fixture
def launch(qtbot, data_folder):
    """Opens the real window, as often as asked, on the same data folder."""
    from tests.player import Player

    players = []

    def launch(**options):
        players.append(Player.launch(data_folder, **options))
        return players[-1]

    yield launch
    for player in players:
        player.quit()


@pytest.fixture
def heard(monkeypatch):
    """What a screen reader is told, in order."""
    from PySide6.QtGui import QAccessible

    spoken = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: spoken.append(event.message()))
    return spoken


@pytest.fixture
def player(launch):
    return launch()
