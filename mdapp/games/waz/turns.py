"""Where a turn of Waz Baraz ends."""

from mdapp.core.events import Events
from mdapp.core.schema import Move
from mdapp.games.waz.rules.events import RoundBegan, RoundEnded, TurnEnded


def ends_turn(_move: Move, events: Events) -> bool:
    return any(isinstance(event, TurnEnded | RoundBegan | RoundEnded) for event in events)
