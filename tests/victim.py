"""A real window that plays as fast as it can until it is killed, and the check of what it left behind."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from mdapp.app import routes
from mdapp.games.catalogue import GAMES
from mdapp.storage.document import Document
from mdapp.storage.library import Library
from mdapp.storage.settings import Settings
from tests.matches import careers_in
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
            window.services.preferences.update(bests={"moves": moves})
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
    library, settings = Library(folder, GAMES), Document(folder / "settings.json", Settings)
    assert moves_in(library) in (moves, moves + 1)
    assert (settings.notice, settings.value.bests["moves"] - moves) in ((None, 0), (None, 1))
    results = careers_in(folder)
    assert {career.overall_tally.played for career in results.values()} <= {finished, finished + 1}
    assert bool(results) >= bool(finished)
    return moves


if __name__ == "__main__":
    play_for_ever(Path(sys.argv[1]), int(sys.argv[2]))
