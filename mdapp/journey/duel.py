"""The stars for a game against a rival of the journey."""

from mdapp.core.match import Match
from mdapp.core.seats import Seat
from mdapp.journey import puzzle_bank
from mdapp.journey.places import place_of_stop
from mdapp.journey.progress import stars_for
from mdapp.storage.household.progress import Star


def challenger_of(match: Match) -> Seat:
    """Return the person's seat, which is the one before the rival's. A host may sit before the two."""
    return match.seats[-2 % len(match.seats)]


def duel_stars(match: Match) -> set[Star]:
    """Return the stars that a game has earned its challenger. Only a win by its own play counts."""
    place, own = place_of_stop(match.metadata.stop or ""), len(match.seats) - 2
    if not place or match.metadata.stop != place.duel_id or match.winners != (own,):
        return set()
    rival = place.rival
    is_as_dealt = (match.game.key, *(seat.bot for seat in match.seats[own:])) == (
        rival.game,
        None,
        rival.level,
    )
    is_own_play = match.has_one_holder(own) and match.has_one_holder(own + 1)
    if match.metadata.taken_back or not (is_as_dealt and is_own_play):
        return set()
    seen = match.game.load_statistics().collect_samples(match.events, match.seats, own)
    has_feat = puzzle_bank.puzzles_by_game()[rival.game].meets_bonus_goal(seen)
    return stars_for(is_unaided=not match.metadata.hinted, has_feat=has_feat)
