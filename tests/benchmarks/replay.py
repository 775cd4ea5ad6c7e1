"""How the cost of looking back grows with a game: `python -m tests.benchmarks.replay [GAME...]`."""

import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEventLoop, QTimer

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.cli.review import report
from tests.matches import drawn_out
from tests.player import Player

MOVES = {"dance": (2000, 8000), "magnets": (1000, 4000), "waz": (200,)}  # laps soon end Waz Baraz


def page_seconds(player, match):
    """Return how long the page takes to tell all, and the longest wait of a 5 ms timer once it is drawn."""
    start, loop, timer = time.perf_counter(), QEventLoop(), QTimer(interval=5)
    player.window.navigator.navigate(routes.Replay(match, 0, is_expanded=True))
    analysis = player.mode.analysis
    player.breathe()
    ticks = [time.perf_counter()]
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    analysis.completed.connect(loop.quit)
    if not analysis.is_complete:
        loop.exec()
    player.breathe()
    ticks.append(time.perf_counter())
    return ticks[-1] - start, max(later - earlier for earlier, later in pairwise(ticks))


def review_seconds(match):
    start = time.process_time()
    report(match)
    return time.process_time() - start


def main(games):
    with tempfile.TemporaryDirectory() as scratch:
        player = Player.launch(Path(scratch))
        for game in games:
            page_seconds(player, drawn_out(game, 10))  # the first pays for the imports and the process
            for moves in MOVES[game]:
                match = drawn_out(game, moves)
                count = len(match.history)
                page, wait = page_seconds(player, match)
                print(
                    f"{game}, {count} moves: page {1000 * page / count:.2f}, "
                    f"review {1000 * review_seconds(match) / count:.2f} ms a move; "
                    f"the window's longest wait {1000 * wait:.0f} ms"
                )
        player.quit()


if __name__ == "__main__":
    application = Application()
    main(sys.argv[1:] or MOVES)
