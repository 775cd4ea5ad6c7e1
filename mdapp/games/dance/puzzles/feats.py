"""The third stars for games against the journey's rivals."""

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Attempt, Feat
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.events import Moved


def _moved_rival_past_cliff(match: Attempt, seat: int) -> bool:
    rivals = {each.colour for each in match.seats} - {match.seats[seat].colour}
    moves = (
        (played.before.circle[event.space], event)
        for played in match.history
        for event in played.events
        if isinstance(event, Moved) and event.seat == seat
    )
    return any(
        colour in rivals and len(moved.path) >= min_takeoff_roll(moved.space, colour)
        for colour, moved in moves
    )


FEATS = {
    "sure": Feat.from_statistics(
        phrase("Puzzles", "Never take off with the wrong witch"), lambda seen: all(seen["takeoffs"])
    ),
    "past": Feat(phrase("Puzzles", "Move your rival's witch past her cliff"), _moved_rival_past_cliff),
}
