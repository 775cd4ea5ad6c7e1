"""Simulates magnets until they stop, and removes those that have clumped or left the outline."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdapp.physics import field
from mdapp.physics.magnet import TIME_STEP, Magnet
from mdapp.physics.outline import Outline
from mdapp.physics.simulation import Impact, Simulation

MAX_SETTLE_SECONDS = 3.0  # simulated seconds
_DAMP_AFTER = 2.0
_DAMPING = 1e-12  # of the speed, kept each second


@dataclass(frozen=True)
class SettleResult:
    """The end of a simulation: `magnets` is where each ended, and `lost` indexes those that were removed."""

    magnets: tuple[Magnet, ...]
    lost: frozenset[int] = frozenset()
    clumps: tuple[tuple[int, ...], ...] = ()
    impacts: tuple[Impact, ...] = ()
    seconds: float = 0.0

    @property
    def remaining_magnets(self) -> tuple[Magnet, ...]:
        return tuple(magnet for number, magnet in enumerate(self.magnets) if number not in self.lost)


class SettlingRun:
    """A run of `settle` that advances a little at a time, so that it can be animated.

    Removing a clump changes the field, so what is left must come to rest again.
    """

    def __init__(self, magnets: Sequence[Magnet], outline: Outline, step: float = TIME_STEP) -> None:
        self.simulation = Simulation(magnets, step=step)
        self.is_done = False
        self._initial_magnets = tuple(magnets)
        self._outline = outline
        self._step = step

    def run(self, seconds: float = MAX_SETTLE_SECONDS, *, until_impact: bool = False) -> None:
        simulation = self.simulation
        for _ in range(round(seconds / self._step)):
            if self.is_done or (until_impact and simulation.impacts):
                return
            simulation.step()
            time = simulation.time
            if time > _DAMP_AFTER:
                simulation.set_damping(_DAMPING)
            is_late = time > MAX_SETTLE_SECONDS - self._step / 2
            if simulation.is_still or is_late:
                self.is_done = not self._remove_lost_magnets() or is_late

    def result(self) -> SettleResult:
        magnets = self._rounded_magnets()
        clumps, impacts = tuple(self.simulation.clumps), tuple(self.simulation.impacts)
        return SettleResult(magnets, self._lost_indices(magnets), clumps, impacts, self.simulation.time)

    def _rounded_magnets(self) -> tuple[Magnet, ...]:
        pairs = zip(self.simulation.magnets, self._initial_magnets, strict=True)
        return tuple(now if now is initial else now.rounded() for now, initial in pairs)

    def _lost_indices(self, magnets: Sequence[Magnet]) -> frozenset[int]:
        outside = {number for number, magnet in enumerate(magnets) if not self._outline.contains(magnet)}
        return frozenset(outside).union(self.simulation.removed, *self.simulation.clumps)

    def _remove_lost_magnets(self) -> bool:
        fresh = self._lost_indices(self._rounded_magnets()) - self.simulation.removed
        for number in sorted(fresh):
            self.simulation.remove_magnet(number)
        return bool(fresh)


def settle(
    magnets: Sequence[Magnet], outline: Outline, *, until_impact: bool = False, step: float = TIME_STEP
) -> SettleResult:
    """Simulate released magnets until they stop, and return the result. It takes no step if nothing moves.

    `until_impact` stops at the first touch, for a caller who only asks whether anything clumps.
    """
    if field.is_at_rest(magnets) and all(map(outline.contains, magnets)):
        return SettleResult(tuple(magnets))
    settling = SettlingRun(magnets, outline, step)
    settling.run(until_impact=until_impact)
    return settling.result()
