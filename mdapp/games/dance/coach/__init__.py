"""The coach of Magic Dance. Each witch shows her colour as she comes in, so a player could know them all."""

from mdapp.core.coach import ABOUT_AS_GOOD, Coach, Fault, Praise, Verdict
from mdapp.core.events import Event
from mdapp.core.schema import Move
from mdapp.games.dance.coach import reasons
from mdapp.games.dance.coach.sightings import Sightings
from mdapp.games.dance.coach.values import hint_moves, move_values, sensible_moves
from mdapp.games.dance.rules.state import View

_PLAIN_SLIP = 3  # times its loss: a slip that anybody can see is a mistake at a lower price


class DanceCoach(Coach[View]):
    def __init__(self) -> None:
        self._sightings = Sightings()

    def see(self, event: Event) -> None:
        self._sightings.see(event)

    def judge(self, view: View, move: Move, *, is_little_one: bool) -> Verdict:
        circle = self._sightings.circle
        values = move_values(view, circle)
        best = max(sensible_moves(circle, values), key=values.__getitem__)
        loss = values[best] - values[move]
        slip = reasons.plain_slip(view, self._sightings, move, best)
        if slip:
            loss = max(loss, min(_PLAIN_SLIP * loss, 1 + loss / _PLAIN_SLIP))
        if loss <= ABOUT_AS_GOOD:
            merit = values[move] - sorted(values.values())[(len(values) - 1) // 2]
            praise = reasons.praise(view, circle, move)
            return Praise(merit, praise) if praise and merit > 0 and not slip else None
        if any(
            values[move] >= values[hint] for hint in hint_moves(view, circle, is_little_one=is_little_one)
        ):
            return None
        return Fault(loss, slip or reasons.missed_chance(view, self._sightings, move, best), best)
