"""Taking back a person's last move when everybody agrees, with all that has followed it."""

from random import Random

from pydantic import ValidationError

from mdapp.core.errors import IllegalMoveError, require
from mdapp.core.events import Secret
from mdapp.core.match import Match, PlayedMove
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move

NO_MOVE = phrase("Rules", "There's no move to take back.")
SECRET_SHOWN = phrase("Rules", "You can't take that move back, because it gave away a secret.")


def last_choice(match: Match) -> int | None:
    """Return the index of the last move that a person chose, if a person still has that seat."""
    for index in reversed(range(len(match.history))):
        played = match.history[index]
        if match.seats_at(index)[played.seat].is_person and _is_choice(match, played):
            return index if match.seats[played.seat].is_person else None
    return None


def why_not(match: Match) -> Phrase | None:
    """Return what keeps the last choice from being taken back, or `None` if it can be."""
    if match.can_undo:
        return None
    if match.is_over or (first := last_choice(match)) is None:
        return NO_MOVE
    for index, played in enumerate(match.history[first:], first):
        seats = match.seats_at(index)
        is_told = any(isinstance(event, Secret) and seats[event.seat].is_person for event in played.events)
        if is_told or match.rules.gives_secret_away(played.events):
            return SECRET_SHOWN
    return None


def take_back(match: Match) -> None:
    """Go back to before the last choice. Unless nobody has learnt anything, the record says so."""
    if match.can_undo:
        match.undo()
        return
    refusal, first = why_not(match), last_choice(match) or 0
    require(refusal is None, refusal or NO_MOVE)
    undone = match.history[first:]
    rolls = (played.move.as_json() for played in undone if _is_chance(match, played))
    match.update_metadata(taken_back=True, rolls_due=(*rolls, *match.metadata.rolls_due))
    for _ in undone:
        match.force_undo()


def roll_due(match: Match) -> Move | None:
    """Return the roll that is due, if it had fallen before a move was taken back."""
    if not (match.metadata.rolls_due and (any_roll := match.chance_move(Random(0)))):
        return None
    try:
        roll = type(any_roll).model_validate(match.metadata.rolls_due[0])
        match.rules.apply(match.state, roll)
    except (ValidationError, IllegalMoveError):  # the record has been edited
        return None
    return roll


def _is_chance(match: Match, played: PlayedMove[object]) -> bool:
    return type(played.move) is type(match.rules.chance_move(played.before, Random(0)))


def _is_choice(match: Match, played: PlayedMove[object]) -> bool:
    is_given = _is_chance(match, played) or match.rules.is_automatic(played.move)
    return not is_given and match.rules.is_choice(played.before, played.move)
