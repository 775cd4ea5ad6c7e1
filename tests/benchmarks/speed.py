"""How quick and how light the window is: `python -m tests.benchmarks.speed`, on an idle machine."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.games.waz.rules.moves import PlayCard
from mdapp.journey import puzzle_bank
from mdapp.storage.settings import SettingsFile
from mdapp.ui.audio.sound import SoundPlayer
from mdapp.ui.gamepad.virtual import VirtualPad
from mdapp.ui.preferences import Preferences
from mdapp.ui.style.raster_queue import raster_queue
from tests.benchmarks.tables import CIRCLE, FRAME, frame, milliseconds, seated, waiting_tables
from tests.matches import dance_position, example
from tests.player import LEFT, Player
from tests.travel import travelled

LAUNCHES = 21


def probe(kind, folder):
    compileall.compile_dir(Path(__file__).parents[2] / "mdapp", quiet=1)  # as any installed copy is
    started = time.time()
    command = [sys.executable, "-m", "tests.benchmarks.probe", kind]
    painted, memory = subprocess.check_output(
        command, env=os.environ | {"MDAPP_DATA_DIR": str(folder), "SDL_AUDIODRIVER": "dummy"}
    ).split()
    return 1000 * (float(painted) - started), int(memory) / 2**20


def launch_and_memory(folder):
    Preferences(SettingsFile(folder)).update(players=example("dance-six-players").seats)
    runs = [(probe("bare", folder), probe("home", folder)) for _ in range(LAUNCHES)]
    bare, home = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    compare("launch to the home page", home, bare, "ms", 2.5)
    compare("memory in Magic Dance", probe("dance", folder)[1], runs[0][0][1], "MiB", 2.75)


def compare(name, app, bare, unit, target):
    print(
        f"{name}: {app:.0f} {unit}, bare window {bare:.0f} {unit}: {app / bare:.2f} times (target: {target})"
    )


def response(player, match):
    """From the button's release, the save included, until the first frame is on the screen."""
    table = seated(player, match)
    window, point = player.point_of(next(iter(table.frame.board.selectable_spots), QPoint(700, 400)))
    player.press(point)
    player.wait(0.05)

    def release():
        QTest.mouseRelease(window.windowHandle(), LEFT, pos=point)
        frame(player)

    before = window.grab().toImage()
    cost = milliseconds(release)
    assert window.grab().toImage() != before
    return cost


def share_of_a_core(seconds=5):
    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(1000 * seconds, loop.quit)
    loop.exec()
    return 100 * (time.process_time() - start) / seconds


def clicks_and_waiting(player):
    for game, match in waiting_tables().items():
        cost = statistics.median(response(player, waiting_tables()[game]) for _ in range(5))
        print(f"{game}, click to first frame: {cost:.1f} ms (target: {1000 * FRAME:.1f})")
        seated(player, match)
        player.wait(2)
        focused = share_of_a_core()
        with player.looking_elsewhere():
            unfocused = share_of_a_core()
        print(f"{game}, waiting: {focused:.1f}% of a core, {unfocused:.1f}% unfocused (target: 2%, none)")
    player.window.hide()
    bare = QWidget()
    bare.show()
    print(f"  baseline, a bare window waiting: {share_of_a_core():.1f}%")
    bare.close()
    player.window.show()
    player.activate(player.window)


def draw(player, route):
    """Until the page has all its art, and has been painted with it."""
    player.go(route).wait_until(lambda: not raster_queue().is_busy)
    player.picture()


def puzzles(player):
    """Each stop from the map, with the game's first visit among them, and each answer of the cauldron."""
    solver, costs, answers = travelled(player, ()).current_player, [], []
    for puzzle in (*puzzle_bank.journey_puzzles_by_id().values(), *puzzle_bank.daily_puzzles(date.today())):
        draw(player, routes.Journey())
        costs.append(milliseconds(partial(draw, player, routes.Solve(puzzle, solver))))
        if puzzle.kind == "corner":
            answers += [
                milliseconds(partial(player.match.fork().play, PlayCard(card=card)))
                for card in set(puzzle.hand)
            ]
    print(
        f"a puzzle is ready: median {statistics.median(costs):.0f} ms, longest {max(costs):.0f} (target: 500)"
    )
    print(f"the cauldron answers: longest {max(answers):.0f} ms (target: 200)")


def controllers(player):
    """At a waiting table, whose own cost is the baseline."""
    pads = player.window.services.gamepads
    player.window.services.preferences.update(reduced_motion=True)
    seated(player, dance_position(CIRCLE, 3))
    before = share_of_a_core(20)
    pads.start()
    player.wait_until(lambda: pads.is_driver_loaded)
    print(
        f"SDL with no controller: {share_of_a_core(20):.2f}% of a core, against {before:.2f}% (target: +0.1)"
    )
    pad, costs = VirtualPad(), []
    player.wait(1)
    for way in ("dpleft", "dpup", "dpright", "dpdown") * 5:
        focus = player.window.focusWidget()
        pad.set_button(way, True)
        start = time.perf_counter()
        player.wait_until(lambda: pads.pads[0].held)
        player.breathe()
        costs += [1000 * (time.perf_counter() - start)] * (player.window.focusWidget() is not focus)
        pad.set_button(way, False)
        player.wait(0.103)
    print(f"a press to its frame: median {statistics.median(costs):.1f} ms (target: {1000 * FRAME:.1f})")
    print(f"with a controller: {share_of_a_core():.1f}% of a core")
    pads.close()  # or its cost would count as the music's


def music(player):
    """Through SDL's silent device, which asks for samples as a real one does."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    services = player.window.services
    services.sound = SoundPlayer(services.preferences)
    services.sound.start()
    player.go(routes.Home()).wait(3)
    print(f"the home page with music: {share_of_a_core(10):.1f}% of a core (target: 2%)")
    for game, match in waiting_tables().items():
        player.go(routes.Play(match)).wait(4)
        print(f"{game}, waiting with its ambience: {share_of_a_core():.1f}% of a core (target: 2%)")
        player.go(routes.Home()).wait(2)


def main(parts):
    with tempfile.TemporaryDirectory() as folder:
        if "launch" in parts:
            launch_and_memory(Path(folder))
        for scale in "12" if "frames" in parts else "":
            subprocess.run([sys.executable, "-m", "tests.benchmarks.frames", scale], check=True)
        if "players" in parts:
            subprocess.run([sys.executable, "-m", "tests.benchmarks.household"], check=True)
        _application = Application()
        player = Player.launch(Path(folder), size=(1920, 1080))
        raster_queue().is_deferring = True
        if "waiting" in parts:
            clicks_and_waiting(player)
        if "puzzles" in parts:
            puzzles(player)
        if "controllers" in parts:
            controllers(player)
        if "music" in parts:
            music(player)
        player.quit()


if __name__ == "__main__":
    main(sys.argv[1:] or ["launch", "frames", "waiting", "players", "puzzles", "controllers", "music"])
