"""Crowded tables for the tests and the benchmark."""

from mdapp.physics import field
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import circle
from tests.patience import ROUNDS

STRING = circle(240)


def anywhere(rng):
    for _ in range(ROUNDS):
        stone = Magnet(rng.uniform(-110, 110), rng.uniform(-110, 110), rng.uniform(0, 360))
        if STRING.contains(stone):
            return stone
    raise AssertionError("no place inside the string was drawn")


def crowded(rng, tries=120):
    """Stones at rest, laid until there is hardly room for another."""
    table = []
    for _ in range(tries):
        stone = anywhere(rng)
        if all(stone.distance(other) > 44 for other in table) and field.is_at_rest([*table, stone]):
            table.append(stone)
    return table


def crowded_drop(rng, tries=120):
    """A crowded table, and one more stone in the widest of a few gaps."""
    table = crowded(rng, tries)
    spots = [anywhere(rng) for _ in range(12)]
    return [*table, max(spots, key=lambda spot: min(map(spot.distance, table)))]
