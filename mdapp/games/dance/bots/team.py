"""How a computer plays Before dawn: it takes the move that most likely gets everybody home in time."""

import math
from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.bots.memory import ColourBelief
from mdapp.games.dance.rules.board import ENTRANCE, SPACES, min_takeoff_roll, shove_hops
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.dawn import WRONG_TAKEOFF_STEPS
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View

ColourOdds = Mapping[Colour, float]  # of one witch, the chance of each colour
Circle = Mapping[int, ColourOdds]  # by space

_DOUBT_TURNS = 2.5  # what it costs, sooner or later, to have a witch's colour wrong
_SHARED_ROLLS = 0.3  # the turns that each further witch saves, as a roll goes to the one whom it suits
_SPREAD = 0.27  # of the turns that the way home takes, for each root of their number
_HASTE = 0.01  # the worth of a step in hand, so that a game as good as won or lost is still played well
_HOPE = 0.2  # the worth of having any chance at all, however small
_PLAINLY_WORSE = 1.0  # turns that nobody miscounts away, such as by a needless shove or peek
_TIE_BREAK_NOISE = 1e-6


class Prospect(NamedTuple):
    """One way in which a move may end, with its probability."""

    share: float
    witches: int  # who are not home then
    turns: float  # that they need
    left: int  # steps

    @property
    def worth(self) -> float:
        return self.win_chance() + _HOPE * (self.left >= self.witches) + _HASTE * (self.left - self.turns)

    def win_chance(self, pace: float = 1, spread: float = _SPREAD) -> float:
        """Return the chance of being in time, for a team that takes `pace` times the turns needed."""
        if not self.witches or self.left < self.witches:
            return float(not self.witches)
        return (1 + math.tanh((self.left + 0.5 - pace * self.turns) / spread / math.sqrt(self.turns) / 2)) / 2


def _average_turns() -> list[float]:
    """Return, by the roll that a lone witch would need to take off, the turns that she takes to get home."""
    turns = [0.0]
    for _ in range(SPACES):
        turns.append(1 + sum(turns[-6:]) / 6)
    return turns


_TURNS = _average_turns()


def colour_odds(beliefs: Mapping[int, ColourBelief]) -> Circle:
    """Return what each witch may be. An unsure one may have swapped places with any other who is unsure."""
    doubts = defaultdict[Colour, float](float)
    for belief in beliefs.values():
        doubts[belief.colour] += 1 - belief.confidence
    total = sum(doubts.values()) or 1
    return {
        space: {
            colour: (1 - belief.confidence) * doubt / total + belief.confidence * (colour == belief.colour)
            for colour, doubt in doubts.items()
        }
        for space, belief in beliefs.items()
    }


def choose_team_move(view: View, circle: Circle, miscount: float, rng: Random) -> Move:
    """Return the best move for somebody who knows this much, and counts the way home `miscount` turns off."""

    prospects = {move: prospects_of(view, circle, move) for move in _sensible_moves(view, circle)}

    def worth(move: Move, error: float = 0) -> float:
        seen = (each._replace(turns=max(each.witches, each.turns + error)) for each in prospects[move])
        average = sum(each.share * each.worth for each in seen)
        return round(average, 9) + _TIE_BREAK_NOISE * rng.random()

    def steps_to_spare(move: Move) -> float:
        return sum(each.share * (each.left - each.turns) for each in prospects[move])

    least = steps_to_spare(max(prospects, key=worth)) - _PLAINLY_WORSE
    fair = [move for move in prospects if steps_to_spare(move) >= least]
    return max(fair, key=lambda move: worth(move, rng.uniform(-miscount, miscount)))


def team_win_chance(view: View, circle: Circle, pace: float, spread: float) -> float:
    """Return the chance of getting everybody home in time, with the best move after a roll."""
    return max(
        sum(each.share * each.win_chance(pace, spread) for each in prospects_of(view, circle, move))
        for move in _sensible_moves(view, circle)
    )


def _sensible_moves(view: View, circle: Circle) -> list[Move]:
    """Return the legal moves, but no peek at a known witch, and no takeoff that is known to be wrong."""
    return [
        move
        for move in legal_moves(view)
        if not (isinstance(move, Peek) and math.isclose(max(circle[move.at].values()), 1))
        and not (isinstance(move, Takeoff) and not circle[move.space].get(move.strip))
    ]


def prospects_of(view: View, circle: Circle, move: Move) -> list[Prospect]:
    assert view.dawn
    assert view.die
    left, after, waiting = view.dawn.left - 1, dict(circle), dict(view.waiting)
    out = view.witches_out
    match move:
        case Takeoff(space=space, strip=cliff):
            odds, landing = after.pop(space), shove_hops(space, circle)[-1]
            wrong = {colour: after | {landing: {colour: 1}} for colour in odds if colour != cliff}
            return [
                Prospect(odds[cliff], out - 1, _turns_needed(after, waiting), left),
                *(
                    Prospect(odds[colour], out, _turns_needed(then, waiting), left - WRONG_TAKEOFF_STEPS)
                    for colour, then in wrong.items()
                ),
            ]
        case EnterWitch(colour=colour):
            waiting[colour] -= 1
            revealed = _land(after, (ENTRANCE[colour] + view.die - 1) % SPACES, {colour: 1})
        case MoveWitch(space=space):
            revealed = _land(after, (space + view.die) % SPACES, after.pop(space))
        case _:
            assert isinstance(move, Peek)
            revealed = move.at
    return [Prospect(1, out, _turns_needed(after, waiting, revealed), left)]


def _land(circle: dict[int, ColourOdds], space: int, witch: ColourOdds) -> int | None:
    """Put a witch on a space, and return where any witch whom she shoves lands."""
    shoved, circle[space] = circle.get(space), witch
    if shoved is None:
        return None
    landing = shove_hops(space, circle)[-1]
    circle[landing] = shoved
    return landing


def _turns_needed(circle: Circle, waiting: Mapping[Colour, int], revealed: int | None = None) -> float:
    """Return about how many turns get everybody home, once the witch on `revealed` has shown her colour."""
    turns = sum(count * _TURNS[min_takeoff_roll(ENTRANCE[each] - 1, each)] for each, count in waiting.items())
    for space, odds in circle.items():
        turns += sum(share * _TURNS[min_takeoff_roll(space, colour)] for colour, share in odds.items())
        turns += 0 if space == revealed else _DOUBT_TURNS * (1 - max(odds.values()))
    witches = len(circle) + sum(waiting.values())
    return max(witches, turns - _SHARED_ROLLS * max(0, witches - 1))
