"""The chapters of a replay: the decisions that the coach speaks of, and its words for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdapp.core.coach import Fault, Moment
from mdapp.core.match import Match
from mdapp.core.review import MISTAKES_PER_SEAT, best_moves, worst_mistakes
from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import display_name, tr_phrase, translate

MAX_CHAPTERS = 12  # a mistake and a best move for each of six people
ENOUGH_CHAPTERS = 6  # from which no computer's is added


@dataclass(frozen=True)
class Chapter:
    """A mistake or a best move. It's shown on the board as it stood just before that move."""

    moment: Moment
    players: tuple[Seat, ...]  # whom it is about; a team's mistake is everybody's
    is_by_person: bool

    @property
    def position(self) -> int:
        return self.moment.index

    @property
    def is_mistake(self) -> bool:
        return isinstance(self.moment.verdict, Fault)

    @property
    def title(self) -> str:
        if len(self.players) > 1:
            return translate("Replay", "The team makes a mistake")
        name = display_name(self.players[0], 12)
        if self.is_mistake:
            return translate("Replay", "{name} makes a mistake").format(name=name)
        return translate("Replay", "{name} finds a great move").format(name=name)

    @property
    def sentence(self) -> str:
        return tr_phrase(self.moment.verdict.reason)


def find_chapters(match: Match, moments: Sequence[Moment]) -> list[Chapter]:
    """Return each seat's worst mistakes and best move, in the order in which they deserve a place."""
    mistakes = [moment for moment, _ in worst_mistakes(moments)]
    if match.team:  # it hears of no more than one player would, and of its people's first
        mistakes.sort(key=lambda each: not match.seats_at(each.index)[each.seat].is_person)
        del mistakes[MISTAKES_PER_SEAT:]
    # Everybody's worst mistake comes first, then their best moves, and then the lesser mistakes.
    seats = [moment.seat for moment in mistakes]
    ranks = {each.index: 2 * seats[:at].count(each.seat) for at, each in enumerate(mistakes)}
    chapters = []
    for moment in (*mistakes, *best_moves(moments)):
        holders = match.seats_at(moment.index)
        about = match.team if match.team and isinstance(moment.verdict, Fault) else (moment.seat,)
        chapters.append(
            Chapter(moment, tuple(holders[seat] for seat in about), holders[moment.seat].is_person)
        )
    return sorted(chapters, key=lambda each: (not each.is_by_person, ranks.get(each.position, 1)))


def pick_for_garland(ranked: Sequence[Chapter]) -> list[Chapter]:
    """Return the chapters that hang on the garland, in the order of the game."""
    count = min(MAX_CHAPTERS, max(ENOUGH_CHAPTERS, sum(each.is_by_person for each in ranked)))
    return sorted(ranked[:count], key=lambda each: each.position)


def no_mistakes_text(match: Match, chapters: Sequence[Chapter]) -> str:
    """Say so if the game, or the people in it, had no mistake."""
    mistakes = [each for each in chapters if each.is_mistake]
    if not mistakes:
        return translate("Replay", "Nobody made a mistake!")
    if any(seat.is_person for seat in match.seats) and not any(each.is_by_person for each in mistakes):
        return translate("Replay", "You made no mistakes!")
    return ""
