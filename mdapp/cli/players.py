"""`mdapp players`"""

from argparse import ArgumentParser, Namespace
from functools import partial

from mdapp.app import scoring
from mdapp.cli.console import CommandError, print_error, print_json_line
from mdapp.games.catalogue import GAMES
from mdapp.journey.achievements import Achievements
from mdapp.storage.files import data_folder, os_error_text
from mdapp.storage.household.store import HouseholdStore
from mdapp.storage.library import Library

LOCK_SECONDS = 2


def add_arguments(parser: ArgumentParser) -> None:
    """The command has none."""


def run(arguments: Namespace) -> int:
    library = Library(data_folder(), GAMES)
    store = HouseholdStore(data_folder(), library, timeout=LOCK_SECONDS)
    store.sync()
    if store.is_current:
        _score_missing_games(store, library)
    for notice in store.repairs:
        print_error(str(notice))
    if not store.is_current:
        raise CommandError(str(store.problem))
    if store.problem:
        print_error(str(store.problem))
    for player in store.household.players.active:
        own = Achievements(store.household, player, keeps_secret=False)
        print_json_line(
            {
                "name": player.name,
                "games": own.career.overall_tally.played,
                "wins": own.career.overall_tally.won,
                "nights_won": own.nights_won,
                "stars": own.journey.total_stars,
                "badges": [
                    str(badge.title) for badge, is_earned in own.is_earned_by_badge.items() if is_earned
                ],
            }
        )
    return 0


def _score_missing_games(store: HouseholdStore, library: Library) -> None:
    try:
        names = scoring.find_unscored_games(store, library)
    except OSError as error:
        raise CommandError(f"{library.finished_folder}: {os_error_text(error)}") from None
    scores: list[scoring.GameScore | None] = []
    while len(scores) < len(names):
        scores += scoring.read_scores(library, names[len(scores) :])
    for name, score in zip(names, scores, strict=True):
        if score is None:
            print_error(f"{library.finished_folder / name} cannot be read, and is not counted")
    store.sync(partial(scoring.record_scores, scores))
