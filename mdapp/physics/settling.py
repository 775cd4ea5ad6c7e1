"""Letting a table come to rest, and lifting off what has clumped or left the outline."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdapp.physics import field
from mdapp.physics.outline import Outline
from mdapp.physics.simulation import Impact, Simulation
from mdapp.physics.stone import STEP, Stone

LONGEST = 3.0  # simulated seconds
_DAMP_AFTER = 2.0
_DAMPING = 1e-12  # of the speed, kept each second


@dataclass(frozen=True)
class Outcome:
    """`stones` is where every stone ended, and `lost` numbers those that were lifted off."""

    stones: tuple[Stone, ...]
    lost: frozenset[int] = frozenset()
    clumps: tuple[tuple[int, ...], ...] = ()
    impacts: tuple[Impact, ...] = ()
    seconds: float = 0.0

    @property
    def rest(self) -> tuple[Stone, ...]:
        return tuple(stone for number, stone in enumerate(self.stones) if number not in self.lost)


class Settling:
    """`settle` a little at a time, for those who watch.

    Lifting a clump changes the field, so what is left must come to rest again.
    """

    def __init__(self, stones: Sequence[Stone], outline: Outline, step: float = STEP) -> None:
        self.simulation = Simulation(stones, step=step)
        self.is_done = False
        self._laid = tuple(stones)
        self._outline = outline
        self._step = step

    def run(self, seconds: float = LONGEST, *, until_impact: bool = False) -> None:
        simulation = self.simulation
        for _ in range(round(seconds / self._step)):
            if self.is_done or (until_impact and simulation.impacts):
                return
            simulation.step()
            time = simulation.time
            if time > _DAMP_AFTER:
                simulation.damp(_DAMPING)
            is_late = time > LONGEST - self._step / 2
            if simulation.is_still or is_late:
                self.is_done = not self._lift() or is_late

    def outcome(self) -> Outcome:
        simulation, stones = self.simulation, self._stones()
        lost = frozenset(self._lost(stones))
        return Outcome(stones, lost, tuple(simulation.clumps), tuple(simulation.impacts), simulation.time)

    def _stones(self) -> tuple[Stone, ...]:
        pairs = zip(self.simulation.stones, self._laid, strict=True)
        return tuple(now if now is laid else now.rounded() for now, laid in pairs)

    def _lost(self, stones: Sequence[Stone]) -> set[int]:
        outside = {number for number, stone in enumerate(stones) if not self._outline.holds(stone)}
        return outside.union(self.simulation.removed, *self.simulation.clumps)

    def _lift(self) -> bool:
        fresh = self._lost(self._stones()) - self.simulation.removed
        for number in sorted(fresh):
            self.simulation.remove(number)
        return bool(fresh)


def settle(
    stones: Sequence[Stone], outline: Outline, *, until_impact: bool = False, step: float = STEP
) -> Outcome:
    """What becomes of stones that are let go where they are. Costs no step if nothing stirs.

    `until_impact` stops at the first touch, for a caller who only asks whether anything clumps.
    """
    if field.is_at_rest(stones) and all(map(outline.holds, stones)):
        return Outcome(tuple(stones))
    settling = Settling(stones, outline, step)
    settling.run(until_impact=until_impact)
    return settling.outcome()
