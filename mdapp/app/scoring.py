"""What a game adds to the household, whether it's scored as it's played or later from its file. No Qt."""

import time
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from mdapp.core.match import Match
from mdapp.core.seats import people_at
from mdapp.journey.duel import challenger_of, duel_milestones, duel_stars
from mdapp.journey.together import table_stars, table_stop
from mdapp.storage.files import BadFileError
from mdapp.storage.household.games import IndexedGame
from mdapp.storage.household.store import HouseholdStore
from mdapp.storage.household.tables import Household
from mdapp.storage.library import Library, time_of
from mdapp.storage.night_ending import Ending
from mdapp.storage.statistics import results_of

BATCH_SECONDS = 0.25


class GameScore:
    """The `Change` that scores a match so far. It's small enough to come back from the worker process."""

    def __init__(self, match: Match, file: Path | None) -> None:
        """`file` is where the game has been filed, once it's finished."""
        metadata, is_own = match.metadata, not match.metadata.visiting
        self._game, self._seats = match.game.key, match.seats if is_own else ()
        self._people = people_at(match.credited_seats) if is_own else ()
        self._outcome = match.outcome if is_own and match.is_over else None
        self._stop, self._challenger = metadata.stop, challenger_of(match)
        saved = time_of(match, file) if file else None
        day = saved.astimezone().date() if saved else date.today()
        self._night = Ending.of(match, day) if self._outcome and metadata.night else None
        self._stars = duel_stars(match) if self._outcome else set()
        self._milestones = list(duel_milestones(match).items()) if self._outcome else []
        self._table_stop, self._table_stars = table_stop(match), list(table_stars(match).items())
        self._best = match.rules.solo_score(match.state) if match.is_unaided(0) else None
        self._indexed = None
        if file:
            results = list(results_of(match)) if is_own else []
            seconds, is_unseen = saved.timestamp() if saved else 0, bool(metadata.unshown)
            self._indexed = IndexedGame(
                file.name, match.identity, self._game, len(match.seats), seconds, is_unseen, results
            )

    def __call__(self, household: Household) -> None:
        household.players.add_unknown(self._people)  # those of an older record, or of a store that was lost
        if self._best:
            household.progress.add_score(self._seats[0], *self._best)
        if self._outcome:
            household.players.mark_known(self._people, self._game)
            household.progress.add_stars(self._challenger, self._stop or "", self._stars)
            for person, milestone in self._milestones:
                household.progress.add_milestones(person, [milestone])
            for person, stars in self._table_stars:
                household.progress.add_stars(person, self._table_stop, stars)
        if self._night:
            household.nights.score_game(self._night)
        if self._indexed:
            household.games.add(self._indexed)


def find_unscored_games(store: HouseholdStore, library: Library) -> list[str]:
    """Drop deleted games from the index, and return the files that it lacks, the oldest first.

    Raises `OSError` if the folder cannot be listed.
    """
    indexed = store.household.games.files  # first, as another copy of the app may be filing a game
    names = library.finished_names()
    if gone := indexed.difference(names):
        store.sync(lambda household: household.games.remove(gone))
    return [name for name in reversed(names) if name not in indexed]


def read_scores(library: Library, names: Iterable[str]) -> list[GameScore | None]:
    """Replay the first of these finished games, for a moment. A file that cannot be read gives `None`."""
    scores: list[GameScore | None] = []
    end = time.monotonic() + BATCH_SECONDS
    for name in names:
        path = library.finished_folder / name
        try:
            scores.append(GameScore(library.read_without_repair(path), path))
        except BadFileError:  # the list of games says why
            scores.append(None)
        if time.monotonic() > end:
            break
    return scores


def record_scores(scores: Sequence[GameScore | None], household: Household) -> None:
    for score in filter(None, scores):
        score(household)
