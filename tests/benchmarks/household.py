"""What a long history costs: `python -m tests.benchmarks.household`, which `speed` runs too."""

import statistics
import tempfile
from functools import partial
from pathlib import Path

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.app.scoring import GameScore, record_scores
from mdapp.core.match import MatchMetadata
from mdapp.core.seats import Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import write_atomically
from mdapp.storage.household.store import HouseholdStore
from mdapp.storage.library import Library
from mdapp.storage.records import format_record
from mdapp.ui.style.raster_queue import raster_queue
from tests.benchmarks.speed import LAUNCHES, probe
from tests.benchmarks.tables import milliseconds
from tests.matches import played_out, players_in
from tests.player import Player


def fill(folder, count, *, is_scored):
    """Finished games of the same three players: as this app leaves them, or as an older one did."""
    games = [played_out(game, 3, seed, Level.EASY) for game in GAMES for seed in (1, 2, 3)]
    library, scores = Library(folder, GAMES), []
    for number in range(count):
        match = games[number % len(games)].fork(metadata=MatchMetadata(identity=f"{number:016}"))
        match.update_players(lambda seat: seat.model_copy(update={"member": f"{seat.colour:_<16}"}))
        path = library.finished_folder / library.new_save(match.game.key).path.name
        write_atomically(path, format_record(match), sync=False)
        scores += [GameScore(match, path)] if is_scored else []
    if is_scored:
        HouseholdStore(folder, library).sync(partial(record_scores, scores))
    return folder


def visit(player):
    player.go(routes.Players()).lay_out()


def main():
    _application = Application()
    raster_queue().is_deferring = True
    with tempfile.TemporaryDirectory() as root:
        folders = {count: fill(Path(root, str(count)), count, is_scored=True) for count in (10, 1000, 10_000)}
        runs = [[probe("home", folders[count])[0] for count in (10, 10_000)] for _ in range(LAUNCHES)]
        few, many = map(statistics.median, zip(*runs, strict=True))
        print(f"launch with 10,000 games: {many:.0f} ms, with 10: {few:.0f} ms: {many / few:.2f} times")
        for count in (1000, 10_000):
            player = Player.launch(folders[count], size=(1920, 1080))
            for which in ("first", "second"):
                player.go(routes.Home()).lay_out()
                cost = milliseconds(lambda player=player: visit(player) or player.await_index())
                print(f"players of {count:,} games, {which} visit: {cost:.0f} ms (target: 1 s for 1,000)")
            cost = milliseconds(partial(player.model.save_player, Seat(name="Ada", colour="red")))
            print(f"a change beside {count:,} games, with its backup: {cost:.0f} ms")
            cost = milliseconds(partial(players_in, folders[count]))
            print(f"mdapp players with {count:,} games, its start aside: {cost:.0f} ms")
            player.quit()
        player = Player.launch(fill(Path(root, "older"), 1000, is_scored=False), size=(1920, 1080))
        opens, counts = milliseconds(partial(visit, player)), milliseconds(player.await_index)
        print(f"1,000 older games: the page opens in {opens:.0f} ms, and is whole {counts:.0f} ms later")
        player.quit()


if __name__ == "__main__":
    main()
