"""The long trials: `python -m tests.benchmarks.endurance kills|tables|soak|monkey [COUNT] [SEED]`."""

import gc
import os
import sys
import tempfile
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import qInstallMessageHandler

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.ui.style.raster_queue import raster_queue
from tests.leaks import alive, open_and_leave
from tests.matches import played_out
from tests.monkey import let_loose
from tests.player import Player
from tests.victim import kill_and_check


def kills(count=1000, seed=0):
    rng, moves = Random(seed), 0
    for _ in range(count // 20):
        with tempfile.TemporaryDirectory() as folder:
            moves += [kill_and_check(Path(folder), rng) for _ in range(20)][-1]
    print(f"{count // 20 * 20} kills in the course of {moves} moves: no move, setting or result was lost")


def tables(count=100):
    with tempfile.TemporaryDirectory() as folder:
        player = Player.launch(Path(folder))
        for game in GAMES:
            left = open_and_leave(player, game, count)
            print(f"{game}, opened and left {count} times: {len(left)} left alive")
        player.quit()


def play_through(player, match):
    """Every move is saved and acted out, with a frame painted on the way."""
    player.go(routes.Play(match.fork(0)))
    table = player.table
    player.mode.intercept_next_turn = lambda: not table.match.is_over  # or it would deal by itself
    for move in match.moves:
        table.session.seek(len(table.match.moves))
        table.session.play(move)
        player.watch(0.2, 0.2)
        player.breathe()
        table.animator.skip_with_holds()
        while table.frame.curtain.isVisible():
            player.look()
            table.animator.skip_with_holds()
    assert player.mode.result
    # A short game can end before its table has come into view.
    player.wait_until(lambda: not (raster_queue().is_busy or player.is_old_page_shown()))
    player.settle().click("Main menu")


def soak(count=200, seed=0):
    warnings = []
    qInstallMessageHandler(lambda _kind, _context, message: warnings.append(message))
    with tempfile.TemporaryDirectory() as folder:
        player = Player.launch(Path(folder))
        raster_queue().is_deferring = True
        for number in range(1, count + 1):
            play_through(
                player, played_out(list(GAMES)[number % 3], 3 + number % 4, seed + number, Level.MEDIUM)
            )
            gc.collect()
            if number in (1, 6, 12) or number % 25 == 0:
                memory = psutil.Process().memory_info().rss / 2**20
                print(
                    f"after {number} games: {memory:.0f} MiB, {len(alive())} left alive",
                    flush=True,
                )
        player.quit()
    print(f"Qt's warnings: {warnings}")


def monkey(count=200_000, seed=0):
    print(dict(let_loose(count, seed).most_common()))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = Application()
    {"kills": kills, "tables": tables, "soak": soak, "monkey": monkey}[sys.argv[1]](*map(int, sys.argv[2:]))
