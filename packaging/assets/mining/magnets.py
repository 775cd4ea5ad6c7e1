"""Mines tables with just enough room: a table is packed, and its last magnets are taken off again."""

import math
from random import Random

import numpy as np

from mdapp.core.seats import Colour, Seat
from mdapp.games.magnets.bots.perception import HEADINGS, candidate_spots, gaps, magnet_at, strains_at_spots
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.magnets.rules.moves import Options, StringShape, to_positions
from mdapp.games.magnets.rules.setup import LARGE, SMALL, initial_view
from mdapp.physics import field
from mdapp.physics.field import Reals, Vectors
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

CALM = 0.8  # of the strain that moves a magnet: a margin that no last digit can cross
SURE = 60  # wobbling tries that must all succeed


def fit(rng: Random, grade: float) -> FitPuzzle | None:
    shape = rng.choice([StringShape.CIRCLE, StringShape.CIRCLE, *(StringShape if grade > 0.2 else ())])
    is_mixed = grade > 0.3 and rng.random() < 0.2
    string_mm = 10 * rng.randint(15 + round(4 * grade), 19 + round(5 * grade))
    options = Options(string_mm=string_mm, shape=shape, mixed=is_mixed)
    seats = (Seat(name="", colour=Colour.BLUE),)
    outline = initial_view(seats, options.model_copy(update={"solo": True})).outline
    packed = _pack(rng, outline, loose=0.55 - 0.4 * grade, is_mixed=is_mixed)
    count = 1 + int(2.2 * grade + 0.75 * rng.random())
    table, solution = packed[:-count], packed[-count:]
    if len(table) < 3 or any(magnet.size != 1 for magnet in solution) or not field.is_at_rest(table):
        return None
    spots, strain = _survey(outline, packed[:-1])
    room = float((strain <= 1).mean())
    if not 0.05 * 0.03**grade < room < 0.3 * 0.03**grade:
        return None
    last, widest = solution[-1], strain[gaps(packed[:-1], spots).argmax()]
    nearest = min(packed[:-1], key=last.distance)
    bearing = math.degrees(math.atan2(nearest.y - last.y, nearest.x - last.x))
    ideas = {
        "giant": is_mixed and nearest.size < 1,
        "decoy": widest.min() > 1,
        "share": count > 1 and last.distance(solution[-2]) < 66,
        "side": last.distance(nearest) < 56 and abs(math.sin(math.radians(bearing - last.heading))) > 0.85,
        "middle": math.hypot(last.x, last.y) < 30,
        "turn": (widest <= 1).mean() <= 0.5,
        "rim": outline.clearance(last.x, last.y) < 15 and grade > 0.1,
        "gap": widest.max() <= 1,
    }
    idea = next((idea for idea, holds in ideas.items() if holds), None)
    if idea is None:
        return None
    given, answer = to_positions(table), to_positions(solution)
    puzzle = FitPuzzle(id="", idea=idea, options=options, table=given, solution=answer)
    can_fail = puzzle.count_failures(MAGNETS, 6, 1) or puzzle.count_failures(MAGNETS, SURE, 2)
    return None if can_fail else puzzle


def _survey(outline: Outline, table: list[Magnet], size: float = 1.0) -> tuple[Vectors, Reals]:
    """Return spots on whole millimetres, which keys can reach, and the strain at each spot and heading."""
    spots = np.round(candidate_spots(outline, size))
    strain = strains_at_spots(table, spots.repeat(len(HEADINGS)), np.tile(HEADINGS, len(spots)), size)
    return spots, strain.reshape(len(spots), -1)


def _pack(rng: Random, outline: Outline, loose: float, *, is_mixed: bool) -> list[Magnet]:
    """Fill a table: each magnet goes to one of the tighter calm spots, and the last to the calmest."""
    table: list[Magnet] = []
    while True:
        size = rng.choice((SMALL, LARGE)) if is_mixed and len(table) < 5 else 1.0
        spots, strain = _survey(outline, table, size)
        rows, columns = (strain <= CALM).nonzero()
        if not len(rows):
            break
        order = np.argsort(gaps(table, spots[rows]), kind="stable")
        pick = order[rng.randrange(max(1, round(loose * len(order))))] if table else rng.choice(order)
        table.append(magnet_at(spots[rows[pick]], HEADINGS[columns[pick]], size))
    spots, strain = _survey(outline, table[:-1], table[-1].size)
    worst = np.maximum(strain, np.maximum(np.roll(strain, 1, 1), np.roll(strain, -1, 1)))
    row, column = divmod(int((strain + 0.3 * worst).argmin()), len(HEADINGS))
    return [*table[:-1], magnet_at(spots[row], HEADINGS[column], table[-1].size)]
