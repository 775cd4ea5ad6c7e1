"""The forces between magnetic dipoles. Positions, moments and forces on the table are complex numbers.

Every moment is horizontal, so a height only lengthens the distance between two magnets.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mdapp.physics.hand import HOVER_HEIGHT, MAX_HEIGHT
from mdapp.physics.magnet import COUPLING, GRIP, MOMENT, RADIUS, TURNING_ARM, Magnet

Reals = NDArray[np.float64]
Vectors = NDArray[np.complex128]

FAR_APART = 1e30  # a squared distance at which two magnets do not feel each other
CONTACT_GAP = 0.05  # mm: a gap that counts as contact, so that rounding cannot part two magnets
_CLOSEST = (1.5 * RADIUS) ** 2  # nearer than any two magnets can lie; keeps the laws finite
_total = np.add.reduce  # down each column


class Dipoles(NamedTuple):
    """The positions, magnetic moments and sizes of some magnets, as numpy arrays."""

    positions: Vectors
    moments: Vectors
    sizes: Reals

    @classmethod
    def from_magnets(cls, magnets: Sequence[Magnet]) -> "Dipoles":
        x, y, heading, size = np.array(magnets, dtype=float).reshape(-1, 4).T
        return cls(x + 1j * y, MOMENT * size**2 * np.exp(1j * np.radians(heading % 360)), size)


def compute_loads(places: Vectors, moments: Vectors, lifted: Reals) -> tuple[Vectors, Reals]:
    """Return the force along the table and the torque on each magnet from all the others.

    `lifted[i, j]` is the squared difference in height, or `FAR_APART` for a pair to leave out.
    This is the inner loop, so it is written for few numpy calls.
    """
    offset = places[:, None] - places
    square = (offset * offset.conj()).real + lifted
    inverse = 1 / np.maximum(square, _CLOSEST)
    third = inverse * np.sqrt(inverse)
    fifth = third * inverse
    mirrored = moments.conj()[:, None]
    along = (mirrored * offset).real  # m_i · r; its transpose is -(m_j · r)
    weighted = along * fifth
    radial = (mirrored * moments).real * fifth + 5 * inverse * weighted * along.T
    force = weighted.dot(moments) - moments * _total(weighted) - _total(radial * offset)
    flux = 3 * _total(weighted * offset) - third.dot(moments)
    return 3 * COUPLING * force, COUPLING * (mirrored[:, 0] * flux).imag


def flat_height_matrix(count: int) -> Reals:
    """Return the `lifted` matrix for magnets that all lie on the table."""
    return np.eye(count) * FAR_APART


def load_strain(force: Vectors, torque: Reals, sizes: Reals | float) -> Reals:
    """Return each load as a share of the friction limit: above 1, a resting magnet slides or rotates."""
    grip = GRIP * sizes**2
    return np.maximum(np.abs(force), np.abs(torque) / (TURNING_ARM * RADIUS * sizes)) / grip


def magnet_strains(magnets: Sequence[Magnet], held: Magnet | None = None, height: float = 0.0) -> Reals:
    """Return the strain on each magnet on the table, with another one `held` at a height if given."""
    count = len(magnets)
    places, moments, sizes = Dipoles.from_magnets(magnets if held is None else [*magnets, held])
    lifted = flat_height_matrix(len(places))
    lifted[count:, :count] = lifted[:count, count:] = height**2
    return load_strain(*compute_loads(places, moments, lifted), sizes)[:count]


def sliding_strains(magnets: Sequence[Magnet]) -> Reals:
    """Return the force on each magnet as a share of what makes it slide. Torque alone clumps nothing."""
    places, moments, sizes = Dipoles.from_magnets(magnets)
    force, torque = compute_loads(places, moments, flat_height_matrix(len(places)))
    return load_strain(force, np.zeros_like(torque), sizes)


def pair_strains(source: Magnet, magnets: Sequence[Magnet]) -> Reals:
    """Return the strain that one magnet alone puts on each of the others."""
    places, moments, sizes = Dipoles.from_magnets([*magnets, source])
    lifted = np.full((len(places), len(places)), FAR_APART)
    lifted[-1, :-1] = lifted[:-1, -1] = 0
    return load_strain(*compute_loads(places, moments, lifted), sizes)[:-1]


def safe_height(magnets: Sequence[Magnet], size: float = 1.0) -> float:
    """Return how high a magnet must be carried to move none of these, at any position and heading."""
    sizes = Dipoles.from_magnets(magnets).sizes
    spare = np.maximum(1 - magnet_strains(magnets), 1e-6)
    # The most torque is on a magnet right below and across it; the force there is always the lesser strain.
    twist = COUPLING * MOMENT**2 * size**2 / (GRIP * TURNING_ARM * RADIUS * sizes)
    return float(np.clip(np.cbrt(1.1 * twist / spare).max(initial=0.0), HOVER_HEIGHT, MAX_HEIGHT))


def touching_pairs(magnets: Sequence[Magnet]) -> list[tuple[int, int]]:
    places, _, sizes = Dipoles.from_magnets(magnets)
    near = np.abs(places[:, None] - places) <= RADIUS * (sizes[:, None] + sizes) + CONTACT_GAP
    return [(int(a), int(b)) for a, b in zip(*near.nonzero(), strict=True) if a < b]


def is_at_rest(magnets: Sequence[Magnet]) -> bool:
    """Return whether these magnets, placed as they are, lie apart and stay where they are."""
    return bool((magnet_strains(magnets) <= 1).all()) and not touching_pairs(magnets)


def upward_pull(places: Vectors, moments: Vectors, place: complex, moment: complex, height: float) -> Reals:
    """Return the force that lifts each magnet on the table toward one that is held at a height."""
    offset = places - place
    inverse = 1 / np.maximum(np.abs(offset) ** 2 + height**2, 1.0)
    both = (moments.conj() * offset).real * (moment.conjugate() * offset).real
    parallel = (moments.conj() * moment).real
    pull: Reals = 3 * COUPLING * height * inverse**2.5 * (5 * both * inverse - parallel)
    return pull


def magnetic_energy(magnets: Sequence[Magnet]) -> float:
    places, moments, _ = Dipoles.from_magnets(magnets)
    offset = places[:, None] - places
    inverse = 1 / np.maximum(np.abs(offset) ** 2 + flat_height_matrix(len(places)), _CLOSEST)
    along = (moments.conj()[:, None] * offset).real
    parallel = (moments.conj()[:, None] * moments).real
    return float(COUPLING * (inverse**1.5 * (parallel + 3 * along * along.T * inverse)).sum() / 2)


def flux_at(points: Vectors, magnets: Sequence[Magnet], height: float = 0.0) -> Vectors:
    """Return the field along the table at each point, in millitesla, from magnets at one height."""
    places, moments, _ = Dipoles.from_magnets(magnets)
    offset = points[:, None] - places
    inverse = 1 / np.maximum((offset * offset.conj()).real + height**2, 1.0)
    third = inverse * np.sqrt(inverse)
    along = (moments.conj() * offset).real
    flux: Vectors = COUPLING * 1e-6 * (3 * (along * third * inverse * offset).sum(1) - third @ moments)
    return flux


def placement_strain(
    table: Sequence[Magnet], spots: Vectors, headings: Reals | float, size: float = 1.0
) -> Reals:
    """For a magnet placed at each spot in turn, return the greatest strain on it or on any other.

    At 1 or less nothing moves. A spot on top of a magnet gives infinity.
    """
    if not table:
        return np.zeros(len(spots))
    places, moments, sizes = Dipoles.from_magnets(table)
    force, torque = compute_loads(places, moments, flat_height_matrix(len(table)))
    placed = (MOMENT * size**2 * np.exp(1j * np.radians(headings)) * np.ones(len(spots)))[:, None]
    offset = places - spots[:, None]
    square = (offset * offset.conj()).real
    inverse = 1 / np.maximum(square, _CLOSEST)
    third = COUPLING * inverse * np.sqrt(inverse)
    theirs, own, both = moments.conj() * offset, placed.conj() * offset, moments.conj() * placed
    radial = both.real - 5 * theirs.real * own.real * inverse
    push = 3 * third * inverse * (theirs.real * placed + own.real * moments + radial * offset)
    twist = third * (3 * own.real * theirs.imag * inverse - both.imag)
    twist_back = third * (3 * theirs.real * own.imag * inverse + both.imag)
    worst = np.maximum(
        load_strain(force + push, torque + twist, sizes).max(1),
        load_strain(push.sum(1), twist_back.sum(1), size),
    )
    return np.where((square <= (RADIUS * (sizes + size) + CONTACT_GAP) ** 2).any(1), np.inf, worst)
