"""What the statistics keep of a game of Waz Baraz."""

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Figure, Observations, Sum
from mdapp.games.waz.rules.events import Guessed, RoundBegan, TurnEnded

TURNS_TO_GUESS = Figure(phrase("Waz", "Turns to a right guess"), Sum.MEAN)


def observe(events: list[Event], seat: int) -> Observations:
    """Everybody's turns count, since everybody hears each answer."""
    needed: list[float] = []
    turns = 1
    for event in events:
        match event:
            case RoundBegan():
                turns = 1
            case TurnEnded():
                turns += 1
            case Guessed(right=True) if event.seat == seat:
                needed.append(turns)
    return {TURNS_TO_GUESS: needed}
