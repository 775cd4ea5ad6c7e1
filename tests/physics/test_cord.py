import math
from random import Random

import pytest

from mdapp.physics.cord import Cord
from mdapp.physics.outline import LINKS, Outline, circle, oval, waist
from mdapp.physics.stone import Stone


def pulled(cord, start, end):
    cord.grab(start)
    for _ in range(40):
        cord.pull(end, 1 / 60)
    cord.let_go()
    return cord.outline


@pytest.mark.parametrize("lay", [circle, oval, waist])
def test_every_figure_is_laid_with_the_same_cord(lay):
    assert lay(200).length == pytest.approx(200 * math.pi)
    assert len(lay(200).points) == LINKS
    assert not lay(200).crosses_itself()


def test_wholly_inside_follows_the_figure():
    assert circle(240).holds(Stone(109, 0, 0))
    assert not circle(240).holds(Stone(109.01, 0, 0))
    assert not circle(240).holds(Stone(109, 0, 0, 1.12))
    assert oval(240).holds(Stone(120, 0, 0))
    assert not oval(240).holds(Stone(0, 100, 0))
    assert waist(240).holds(Stone(75, 55, 0))
    assert not waist(240).holds(Stone(0, 55, 0))
    assert not waist(240).holds(Stone(900, 0, 0))


def test_a_bow_tie_crosses_itself():
    assert Outline(((0, 0), (9, 9), (9, 0), (0, 9))).crosses_itself()


def test_a_pulled_cord_follows_the_fingers_and_keeps_its_length():
    outline = pulled(Cord(circle(240), [], lambda _: True), (120, 0), (150, 0))
    assert outline.clearance(140, 0) > 0
    assert outline.length == pytest.approx(240 * math.pi, rel=0.01)


def test_the_cord_stops_at_a_stone():
    stone = Stone(70, 0, 0)
    outline = pulled(Cord(circle(240), [stone], lambda _: True), (120, 0), (0, 0))
    assert stone.radius <= outline.clearance(stone.x, stone.y) < stone.radius + 5


def test_wild_pulling_never_crosses_a_stone_or_the_cord():
    rng, stones = Random(2), [Stone(109, 0, 0), Stone(-30, 50, 0), Stone(0, -70, 0)]
    cord = Cord(circle(240), stones, lambda _: True)
    for _ in range(6):
        outline = pulled(
            cord, rng.choice(cord.outline.points), (rng.uniform(-200, 200), rng.uniform(-200, 200))
        )
        assert all(map(outline.holds, stones))
        assert not outline.crosses_itself()
        assert outline.length == pytest.approx(240 * math.pi, rel=0.02)
    assert outline != circle(240)
