import math
from random import Random

import pytest

from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import LINK_COUNT, Outline, circle, oval, waist
from mdapp.physics.string_simulation import StringSimulation


def pulled(cord, start, end):
    cord.grab_nearest_knot(start)
    for _ in range(40):
        cord.pull(end, 1 / 60)
    cord.release_knot()
    return cord.outline


@pytest.mark.parametrize("lay", [circle, oval, waist])
def test_every_figure_is_laid_with_the_same_cord(lay):
    assert lay(200).perimeter == pytest.approx(200 * math.pi)
    assert len(lay(200).points) == LINK_COUNT
    assert not lay(200).is_self_intersecting()


def test_wholly_inside_follows_the_figure():
    assert circle(240).contains(Magnet(109, 0, 0))
    assert not circle(240).contains(Magnet(109.01, 0, 0))
    assert not circle(240).contains(Magnet(109, 0, 0, 1.12))
    assert oval(240).contains(Magnet(120, 0, 0))
    assert not oval(240).contains(Magnet(0, 100, 0))
    assert waist(240).contains(Magnet(75, 55, 0))
    assert not waist(240).contains(Magnet(0, 55, 0))
    assert not waist(240).contains(Magnet(900, 0, 0))


def test_a_bow_tie_crosses_itself():
    assert Outline(((0, 0), (9, 9), (9, 0), (0, 9))).is_self_intersecting()


def test_a_pulled_cord_follows_the_fingers_and_keeps_its_length():
    outline = pulled(StringSimulation(circle(240), [], lambda _: True), (120, 0), (150, 0))
    assert outline.clearance(140, 0) > 0
    assert outline.perimeter == pytest.approx(240 * math.pi, rel=0.01)


def test_the_cord_stops_at_a_stone():
    stone = Magnet(70, 0, 0)
    outline = pulled(StringSimulation(circle(240), [stone], lambda _: True), (120, 0), (0, 0))
    assert stone.radius <= outline.clearance(stone.x, stone.y) < stone.radius + 5


def test_wild_pulling_never_crosses_a_stone_or_the_cord():
    rng, stones = Random(2), [Magnet(109, 0, 0), Magnet(-30, 50, 0), Magnet(0, -70, 0)]
    cord = StringSimulation(circle(240), stones, lambda _: True)
    for _ in range(6):
        outline = pulled(
            cord, rng.choice(cord.outline.points), (rng.uniform(-200, 200), rng.uniform(-200, 200))
        )
        assert all(map(outline.contains, stones))
        assert not outline.is_self_intersecting()
        assert outline.perimeter == pytest.approx(240 * math.pi, rel=0.02)
    assert outline != circle(240)
