from random import Random

import magpylib
import numpy as np
import pytest

from mdapp.physics import field
from mdapp.physics.magnet import MOMENT, RADIUS, THICKNESS, Magnet
from tests.physics.tables import anywhere, crowded

NEWTON = 1e6  # in g·mm/s²


def loads(stones):
    places, moments, _ = field.Dipoles.from_magnets(stones)
    return field.compute_loads(places, moments, field.flat_height_matrix(len(stones)))


def cylinder(x):
    volume = np.pi * RADIUS**2 * THICKNESS * 1e-9
    size = (2 * RADIUS / 1000, THICKNESS / 1000)
    return magpylib.magnet.Cylinder(
        magnetization=(MOMENT / volume, 0, 0), dimension=size, position=(x / 1000, 0, 0)
    )


def dipole(stone, height=0.0):
    turn = np.radians(stone.heading)
    moment = (stone.magnetic_moment * np.cos(turn), stone.magnetic_moment * np.sin(turn), 0)
    return magpylib.misc.Dipole(moment=moment, position=np.array([stone.x, stone.y, height]) / 1000)


@pytest.mark.parametrize(("apart", "share", "within"), [(80, 0.96, 0.01), (50, 0.89, 0.015), (22, 0.5, 0.08)])
def test_the_pull_is_a_known_share_of_that_between_real_cylinders(apart, share, within):
    real, _ = magpylib.getFT(cylinder(apart), cylinder(0), meshing=300)
    force, _ = loads([Magnet(0, 0, 0), Magnet(apart, 0, 0)])
    assert force[0].real / NEWTON / real[0] == pytest.approx(share, abs=within)


@pytest.mark.parametrize("height", [0.0, 12.0, 80.0])
def test_force_torque_lift_and_flux_agree_with_magpylib_in_three_dimensions(height):
    lying, held = Magnet(3, -8, 25), Magnet(41, 22, 160, 1.12)
    real_force, real_torque = magpylib.getFT(dipole(held, height), dipole(lying))
    places, moments, _ = field.Dipoles.from_magnets([lying, held])
    force, torque = field.compute_loads(places, moments, field.flat_height_matrix(2) + height**2)
    upward = field.upward_pull(places[:1], moments[:1], places[1], moments[1], height)
    assert np.array([force[0].real, force[0].imag, upward[0]]) / NEWTON == pytest.approx(
        real_force, rel=1e-3, abs=1e-7
    )
    assert torque[0] / NEWTON / 1000 == pytest.approx(real_torque[2], rel=1e-3)
    flux = field.flux_at(places[:1], [held], height)[0]
    assert [flux.real, flux.imag] == pytest.approx(dipole(held, height).getB((0.003, -0.008, 0))[:2] * 1000)


def test_action_equals_reaction():
    stones = crowded(Random(1))
    force, torque = loads(stones)
    places = field.Dipoles.from_magnets(stones).positions
    assert np.abs(force).max() > 1e3
    assert abs(force.sum()) < 1e-6
    assert abs(torque.sum() + (places.conj() * force).imag.sum()) < 1e-4


def test_the_force_is_the_slope_of_the_energy():
    first, *others = crowded(Random(2))
    slope = (
        field.magnetic_energy([first._replace(x=first.x + 1e-4), *others])
        - field.magnetic_energy([first, *others])
    ) / 1e-4
    assert loads([first, *others])[0][0].real == pytest.approx(-slope, rel=1e-3)


def test_disturbance_is_the_worst_strain_after_each_drop():
    rng = Random(3)
    table, drops = crowded(rng)[:5], [anywhere(rng)._replace(size=0.88) for _ in range(60)]
    spots, headings = field.Dipoles.from_magnets(drops).positions, np.array([drop.heading for drop in drops])
    expected = [
        np.inf if field.touching_pairs([*table, d]) else field.magnet_strains([*table, d]).max()
        for d in drops
    ]
    assert field.placement_strain(table, spots, headings, 0.88) == pytest.approx(expected)


def test_strain_grows_as_a_held_stone_comes_down():
    strains = [
        field.magnet_strains([Magnet(0, 0, 0)], Magnet(50, 0, 0), height)[0] for height in (80, 20, 10, 0)
    ]
    assert strains == sorted(strains)
    assert strains[0] < 0.2 < 1 < strains[-1]
