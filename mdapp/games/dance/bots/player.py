"""How each level weighs its moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

import numpy as np

from mdapp.core.bots import Sight
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.dance.bots.judgement import counted, fitted, standings, threat
from mdapp.games.dance.bots.memory import Belief, Lapses
from mdapp.games.dance.bots.positions import WAITING, Positions, Reals, Troupe, troupe_of
from mdapp.games.dance.bots.search import chances_ahead
from mdapp.games.dance.rules.board import pips_to_strip
from mdapp.games.dance.rules.events import Rolled
from mdapp.games.dance.rules.moves import Enter, Peek, Step, Takeoff
from mdapp.games.dance.rules.state import View

_SHORTLIST = 5  # moves that a search looks into
_BLUFF = 0.004  # what it is worth to move another's witch as if she were one's own
_WHIM = 0.002  # so that equal moves are not always settled the same way
_CURIOSITY = 0.7  # the worth of a peek at a wholly forgotten witch near one's exit
_CAUTION = 2  # times as long as he spoils, a player keeps his witches out of harm's way
_DEEP_SEATS = 3  # at a fuller table a search stops after one roll: a second wins no more games

# By seats, how long patience lasts: the more rivals can spoil a takeoff, the sooner they must tire of it.
_STAMINA = {2: 2.0, 3: 1.33, 4: 1.0, 5: 1.0, 6: 1.0}


@dataclass(frozen=True)
class Style:
    """`spite` weighs a rival's loss against the player's own gain. After about `patience` turns he tires
    of spoiling, and later still he simply races for home, or a table of spoilers would never finish."""

    lapses: Lapses
    weights: Callable[[int], Reals]
    spite: float
    patience: int
    rolls_ahead: int = 0


STYLES = {
    Level.EASY: Style(Lapses(fading=0.12, muddling=0.45), counted, spite=0.1, patience=100),
    Level.MEDIUM: Style(Lapses(fading=0.06, muddling=0.2), counted, spite=0.3, patience=100),
    Level.HARD: Style(Lapses(fading=0.03, muddling=0.09), fitted, spite=0.4, patience=60),
    Level.EXPERT: Style(Lapses(), fitted, spite=1.0, patience=100, rolls_ahead=2),
}


def choose(sight: Sight[View], beliefs: Mapping[int, Belief], style: Style, rng: Random) -> Move:
    view, seat = sight.view, sight.seat
    assert view.die is not None
    troupe = troupe_of(view)
    now = troupe.position(view, {space: belief.colour for space, belief in beliefs.items()})
    _, columns, after = troupe.choices(now, seat, np.array([view.die]))
    spite, caution = (
        style.spite * _keenness(sight, style.patience),
        _keenness(sight, _CAUTION * style.patience),
    )
    gains = caution * _gains(troupe, now, after, seat, style, spite)
    gains += (1 - caution) * _headway(troupe, now, after, seat)
    places = now.places[0].tolist()
    options = [
        _option(view, troupe, places, beliefs, column, gain)
        for column, gain in zip(columns.tolist(), gains.tolist(), strict=True)
        if gain > -np.inf
    ]
    return max(options, key=lambda option: round(option[0], 9) + _WHIM * rng.random())[1]


def _keenness(sight: Sight[View], patience: int) -> float:
    turns = sum(isinstance(event, Rolled) for event in sight.events)
    return 1 / (1 + (turns / patience / _STAMINA[len(sight.view.colours)]) ** 4)


def _headway(troupe: Troupe, now: Positions, after: Positions, seat: int) -> Reals:
    """What each move gains in a plain race."""
    still, moved = (standings(counted(troupe.seats), troupe, each, seat)[:, seat] for each in (now, after))
    headway: Reals = moved - still
    return headway


def _gains(troupe: Troupe, now: Positions, after: Positions, seat: int, style: Style, spite: float) -> Reals:
    """What each move gains over standing still; minus infinity for one that a search did not look into."""
    weights, turn = style.weights(troupe.seats), (seat + 1) % troupe.seats
    still, moved = (standings(weights, troupe, positions, turn) for positions in (now, after))
    threats = threat(moved, seat) - threat(still, seat)
    gains: Reals = moved[:, seat] - still[0, seat] - spite * threats
    if not style.rolls_ahead or not after.needs.all():
        return gains
    rows = np.argsort(-gains.round(9), kind="stable")[:_SHORTLIST]
    rolls = style.rolls_ahead if troupe.seats <= _DEEP_SEATS else 1
    chances = chances_ahead(weights, troupe, after.take(rows), turn, rolls)[:, seat]
    searched = np.full(len(gains), -np.inf)
    searched[rows] = np.log(chances / (1 - chances)) + (1 - spite) * threats[rows]
    return searched


def _option(
    view: View, troupe: Troupe, places: list[int], beliefs: Mapping[int, Belief], column: int, gain: float
) -> tuple[float, Move]:
    """The move that a column stands for, and its worth to a player who may be mistaken about the witch."""
    kind, witch = divmod(column, troupe.size)
    space, colour = places[witch], troupe.colours[witch]
    if kind == 2:
        worth, space = max((_curiosity(view, at, belief), at) for at, belief in beliefs.items())
        return gain + worth, Peek(at=space)
    if space == WAITING:
        return gain, Enter(colour=colour)
    gain *= beliefs[space].sureness
    if kind == 1:
        return gain, Takeoff(space=space, strip=colour)
    return gain + _BLUFF * (colour != view.colours[view.turn]), Step(space=space)


def _curiosity(view: View, space: int, belief: Belief) -> float:
    own = view.colours[view.turn]
    interest = (1.0 if belief.colour == own else 0.3) / (1 + pips_to_strip(space, own) / 18)
    return _CURIOSITY * interest * (1 - belief.sureness)
