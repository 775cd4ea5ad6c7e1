"""run.py: what it prepares for each command, and what it hands over to."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import run
from tests.patience import SECONDS
from toolchain import environment, linux_packages
from toolchain.project import PACKAGING, ROOT


@pytest.fixture
def steps(monkeypatch):
    """What run.py would do, in place of doing it."""
    steps = {}

    def prepare(group=None):
        steps["group"] = group
        return Path("python")

    monkeypatch.setattr(environment, "prepare", prepare)
    monkeypatch.setattr(linux_packages, "require_qt", lambda on_x: steps.update(on_x=on_x))
    monkeypatch.setattr(run, "exec_command", lambda command: steps.update(command=command, folder=Path.cwd()))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("PYTHONPATH", "")
    return steps


@pytest.mark.parametrize(
    ("arguments", "on_x"),
    [([], True), (["a game.mdgame"], True), (["screenshot", "a", "b"], False), (["replay", "a"], None)],
)
def test_a_command_asks_only_for_the_libraries_that_it_loads(steps, arguments, on_x):
    run.main(arguments)
    assert steps.get("on_x") == on_x
    assert steps["group"] is None
    assert steps["command"] == ["python", "-P", "-m", "mdapp", *arguments]


def test_the_app_runs_in_the_callers_folder(steps, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    run.main(["replay", "game.json"])
    assert steps["folder"].samefile(tmp_path)


def test_a_path_to_tests_keeps_its_meaning_from_another_folder(steps, monkeypatch):
    monkeypatch.chdir(ROOT / "tests" / "packaging")
    run.main(["test", "test_run.py::test_one", "-k", "waz"])
    assert steps["command"][-3:] == [f"{ROOT / 'tests' / 'packaging' / 'test_run.py'}::test_one", "-k", "waz"]
    assert (steps["group"], steps["folder"]) == ("dev", ROOT)


def test_a_failed_check_fails_the_run_but_does_not_stop_the_others(steps, monkeypatch, capsys):
    ran = []
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: ran.append(command) or "mypy" in command)
    assert run.main(["check"]) == 1
    assert len(ran) == len(run.CHECKS)
    assert capsys.readouterr().err.endswith("Failed: mypy\n")


def test_the_status_of_the_command_is_handed_back():
    script = "import run, sys; sys.exit(run.exec_command([sys.executable, '-c', 'raise SystemExit(7)']))"
    assert subprocess.call([sys.executable, "-c", script], cwd=PACKAGING, timeout=SECONDS) == 7


@pytest.mark.parametrize("script", ["run", "build"])
def test_a_script_starts_with_the_standard_library_alone(script):
    assert (
        subprocess.call(
            [sys.executable, "-S", "-E", "-c", f"import {script}"], cwd=PACKAGING, timeout=SECONDS
        )
        == 0
    )


def test_the_app_is_found_without_its_pth_file(steps):
    run.main([])
    assert os.environ["PYTHONPATH"].split(os.pathsep)[0] == str(ROOT)
