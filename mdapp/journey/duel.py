"""What a game against a rival of the journey earns."""

from mdapp.core.match import Match
from mdapp.core.puzzle import Feat
from mdapp.core.seats import Seat
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES, JourneyPlace
from mdapp.journey.progress import stars_for
from mdapp.journey.rivals import Rival
from mdapp.storage.household.progress import Star, reached_milestone


def challenger_of(match: Match) -> Seat:
    """Return the person's seat, which is the one before the rival's. A host may sit before the two."""
    return match.seats[-2 % len(match.seats)]


def feat_of(rival: Rival) -> Feat:
    return puzzle_bank.puzzles_by_game()[rival.game].feats[rival.feat]


def place_of_duel(match: Match) -> JourneyPlace | None:
    return next((place for place in PLACES if match.metadata.stop == place.duel_id), None)


def duel_milestones(match: Match) -> dict[Seat, str]:
    """Return what a finished duel opens for whoever began it, however it went and whoever helped."""
    if not (place := place_of_duel(match)):
        return {}
    return dict.fromkeys(match.everybody_at(-2 % len(match.seats))[:1], reached_milestone(place.number + 1))


def duel_stars(match: Match) -> set[Star]:
    """Return the stars that a game has earned its challenger. Only a win by its own play counts."""
    place, own = place_of_duel(match), len(match.seats) - 2
    if not place or match.winners != (own,) or match.metadata.taken_back:
        return set()
    is_as_dealt = [seat.bot for seat in match.seats[own:]] == [None, place.rival.level]
    if not (is_as_dealt and match.has_one_holder(own) and match.has_one_holder(own + 1)):
        return set()
    has_feat = match.game.key == place.rival.game and feat_of(place.rival).is_done(match, own)
    return stars_for(is_unaided=not match.metadata.hinted, has_feat=has_feat)
