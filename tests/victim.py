"""A real window in a process of its own, to be killed or to race another, and the check of what it left."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from mdapp.app import routes
from mdapp.games.catalogue import GAMES
from mdapp.storage import library as library_module
from mdapp.storage.library import Library
from mdapp.storage.settings import SettingsFile
from tests.matches import tallies_in
from tests.patience import ROUNDS, SECONDS, as_long_as

SHORT = {"dance": {"witches": 1}, "waz": {"track": 5}, "magnets": {"handicap": [4, 4, 4]}}


def moves_in(library):
    """Raises if any file is damaged."""
    return sum(
        len(library.read_without_repair(entry.path).history)
        for entry in library.unfinished() + library.finished()
    )


def play_for_ever(folder, seed):
    """As each move is shown, prints the moves made (also kept as a setting) and the games finished."""
    from mdapp.app.launch import Application
    from mdapp.core.seats import Level
    from mdapp.core.selfplay import next_move
    from tests.matches import match_of
    from tests.player import Player

    _application, rng = Application(), Random(seed)
    player = Player.launch(folder, seed, (1024, 640), reduced_motion=True)
    window = player.window
    moves = moves_in(window.services.library)
    for _ in range(ROUNDS):
        if unfinished := window.services.library.unfinished():
            player.open(unfinished[0].path)
        else:
            game = rng.choice(list(SHORT))
            player.go(routes.Play(match_of(game, 3, **SHORT[game])))
        table = player.table
        player.mode.intercept_next_turn = lambda: True
        for _ in as_long_as(lambda match=table.match: not match.is_over):
            table.session.seek(len(table.match.moves))
            table.session.play(next_move(table.match, Level.MEDIUM, seed, rng))
            moves += 1
            window.services.preferences.update(folder=str(moves))
            print(moves, len(window.services.library.finished()), flush=True)


def kill_and_check(folder, rng):
    """Kill the app at a random moment, and see that it lost nothing that it had reported as done."""
    command = [sys.executable, "-m", "tests.victim", str(folder), str(rng.getrandbits(32))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]) as app:
        with ThreadPoolExecutor(1) as reader:
            try:
                first = reader.submit(app.stdout.readline).result(SECONDS)
            except TimeoutError:
                app.kill()
                raise
        time.sleep(rng.uniform(0, 0.4))
        assert app.poll() is None
        app.kill()
        last = [line for line in (first, *app.stdout) if line.endswith("\n")][-1]
    moves, finished = map(int, last.split())
    library, settings = Library(folder, GAMES), SettingsFile(folder)
    assert moves_in(library) in (moves, moves + 1)
    assert (settings.notice, int(settings.value.folder) - moves) in ((None, 0), (None, 1))
    played = [games for _, games in tallies_in(folder).values()]
    assert played == [len(library.finished())] * 3
    assert played[0] in (finished, finished + 1)
    return moves


def die_before_the_score(folder, kind):
    """Win a night, a rival's game or a solo game, and die as soon as the finished game is on the disk."""
    from mdapp.app.launch import Application
    from mdapp.app.widgets.rival import create_duel
    from mdapp.games.magnets.rules.moves import Place
    from mdapp.journey.places import PLACES
    from tests.app.test_household import ADA, BO, LAST_MAGNET, one_magnet_from_won
    from tests.journey.test_window import won
    from tests.matches import match_of
    from tests.player import Player

    def die(_path):
        print("dying", flush=True)
        os._exit(1)

    _application, player = Application(), Player.launch(folder, size=(800, 480))
    library_module.delete_with_spare = die
    if kind == "night":
        player.begin_night(id="n", seats=(ADA, BO), games=("magnets",))
        one_magnet_from_won(player, "n/0").session.play(LAST_MAGNET)
    elif kind == "rival":
        match = won(create_duel(PLACES[1], ADA))
        player.go(routes.Play(match.fork(-1))).session.play(match.moves[-1])
    else:
        match = match_of("magnets", [ADA.as_json()], [LAST_MAGNET.as_json()], solo=True)
        player.model.sync = lambda change=None: None  # so that the best has only the record to come from
        player.go(routes.Play(match)).session.play(Place(at=(10, 0, 0)))


def add_a_crowd(folder):
    """Add 20 players as fast as can be, each with a star and a game."""
    from mdapp.app.launch import Application
    from mdapp.core.seats import Seat
    from mdapp.games.magnets.rules.moves import TimeUp
    from mdapp.storage.household.progress import Star
    from tests.matches import match_of
    from tests.player import Player

    _application, player = Application(), Player.launch(folder, size=(800, 480))
    for number in range(20):
        seat = player.model.save_player(Seat(name=f"{os.getpid()} {number}", colour="red"))
        player.model.sync(lambda household, seat=seat: household.progress.add_stars(seat, "a", [Star.SOLVED]))
        match = match_of(
            "magnets", [seat.as_json(), {"name": "", "colour": "blue", "bot": "easy"}], seconds=60
        )
        player.go(routes.Play(match)).session.play(TimeUp())
    player.wait_until(player.model.save_before_quitting)
    player.quit()


if __name__ == "__main__":
    folder, task = Path(sys.argv[1]), sys.argv[2]
    if task.isdigit():
        play_for_ever(folder, int(task))
    elif task == "crowd":
        add_a_crowd(folder)
    else:
        die_before_the_score(folder, task)
