"""How the cost of looking back grows with a game: `python -m tests.benchmarks.replay [GAME...]`."""

import os
import sys
import tempfile
import time
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEventLoop

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.core.review import win_chances_by_move
from tests.matches import drawn_out
from tests.player import Player

MOVES = {"dance": (2000, 8000), "magnets": (1000, 4000), "waz": (200,)}  # laps soon end Waz Baraz


def page_seconds(player, match):
    """From opening the page, with its graph unfolded, until all is told and painted."""
    start, loop = time.perf_counter(), QEventLoop()
    player.window.navigator.navigate(routes.Replay(match, 0, is_expanded=True))
    player.mode.analysis.completed.connect(loop.quit)
    loop.exec()
    player.breathe()
    return time.perf_counter() - start


def review_seconds(match):
    start = time.process_time()
    list(win_chances_by_move(match))
    return time.process_time() - start


def main(games):
    with tempfile.TemporaryDirectory() as scratch:
        player = Player.launch(Path(scratch))
        for game in games:
            page_seconds(player, drawn_out(game, 10))  # the first pays for the imports and the process
            for moves in MOVES[game]:
                match = drawn_out(game, moves)
                count = len(match.history)
                page, review = (1000 * page_seconds(player, match), 1000 * review_seconds(match))
                print(
                    f"{game}, {count} moves: page {page / count:.2f}, review {review / count:.2f} ms a move"
                )
        player.quit()


if __name__ == "__main__":
    application = Application()
    main(sys.argv[1:] or MOVES)
