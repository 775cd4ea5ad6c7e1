"""Mines tables with just enough room: a table is packed, and its last magnets are taken off again."""

import math
from random import Random

import numpy as np

from mdapp.core.seats import Colour, Seat
from mdapp.games.magnets.bots.perception import HEADINGS, candidate_spots, gaps, magnet_at, strains_by_heading
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.magnets.rules.moves import Options, StringShape, to_positions
from mdapp.games.magnets.rules.setup import GIANT, initial_view
from mdapp.physics import field
from mdapp.physics.field import Dipoles, Reals, Vectors
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

CALM = 0.8  # of the strain that moves a magnet: a margin that no last digit can cross
LEAST_ROOM = 0.002  # the share of places and headings that are calm: with less, nobody would find one
TRAPS_FROM, NUDGES, ENOUGH_DANGER = 0.7, 700, 1.4  # a grade, a count and a strain


def fit(rng: Random, grade: float, *, has_giant: bool = False) -> FitPuzzle | None:
    shape = rng.choice([StringShape.CIRCLE, *StringShape])
    string_mm = 10 * (rng.randint(15 + round(4 * grade), 19 + round(4 * grade)) + 2 * has_giant)
    options = Options(string_mm=string_mm, shape=shape)
    seats = (Seat(name="", colour=Colour.BLUE),)
    outline = initial_view(seats, options.model_copy(update={"solo": True})).outline
    packed = _pack(rng, outline, loose=0.55 - 0.4 * grade, has_giant=has_giant)
    holds_giant = has_giant and rng.random() < 0.3
    if holds_giant:
        packed.insert(-1, packed.pop(0))
    count = 1 + (holds_giant or grade + 0.35 * rng.random() > 1)
    if grade >= TRAPS_FROM and len(packed) > count + 2:
        packed = _with_trap(rng, outline, packed, count)
    table, solution = packed[:-count], packed[-count:]
    if len(table) < 3 or solution[-1].size != 1 or not field.is_at_rest(table):
        return None
    spots, strain = _survey(outline, packed[:-1])
    room = float((strain <= 1).mean())
    if not LEAST_ROOM < room < 0.3 * 0.05**grade:
        return None
    gap = _widest(packed[:-1], spots)
    last, widest = solution[-1], strain[gap]
    nearest = min(packed[:-1], key=last.distance)
    bearing = math.degrees(math.atan2(nearest.y - last.y, nearest.x - last.x))
    ideas = {
        "giant_first": holds_giant,
        "giant_side": nearest.size == GIANT and abs(math.sin(math.radians(bearing - nearest.heading))) > 0.9,
        "giant": has_giant and nearest.size != GIANT,
        "decoy": widest.min() > 1 or (grade >= TRAPS_FROM and abs(spots[gap] - complex(*last[:2])) > 40),
        "share": count > 1 and last.distance(solution[-2]) < 66,
        "side": last.distance(nearest) < 56 and abs(math.sin(math.radians(bearing - last.heading))) > 0.85,
        "middle": math.hypot(last.x, last.y) < 30 and widest.max() <= 1,
        "turn": (widest <= 1).mean() <= 0.5,
        "rim": outline.clearance(last.x, last.y) < 15 and grade > 0.1,
        "gap": widest.max() <= 1,
    }
    idea = next((idea for idea, holds in ideas.items() if holds), None)
    if idea is None:
        return None
    given, answer = to_positions(table), to_positions(solution)
    return FitPuzzle(id="", idea=idea, options=options, table=given, solution=answer)


def _with_trap(rng: Random, outline: Outline, packed: list[Magnet], count: int) -> list[Magnet]:
    """Nudge and rotate the magnets, so that the widest gap gets worse while the last `count` stay calm."""
    spots = candidate_spots(outline, 1.0)

    def danger(magnets: list[Magnet]) -> float:
        steps = (magnets[:end] for end in range(len(magnets) - count, len(magnets) + 1))
        if any(field.magnet_strains(each).max() > CALM for each in steps):
            return 0
        table = magnets[:-1]
        widest = spots[_widest(table, spots)]
        heading = np.angle(field.flux_at(np.array([widest]), table)[0], deg=True)  # to which it will swing
        return float(field.sliding_strains([*table, magnet_at(widest, heading, 1.0)]).max())

    worst = danger(packed)
    for _ in range(NUDGES):
        index = rng.randrange(len(packed))
        x, y, heading, size = packed[index]
        moved = Magnet(x + rng.randint(-5, 5), y + rng.randint(-5, 5), rng.choice((heading, *HEADINGS)), size)
        other = [*packed[:index], moved._replace(heading=float(moved.heading)), *packed[index + 1 :]]
        if outline.contains(moved, 2) and (now := danger(other)) >= worst > 0:
            packed, worst = other, now
        if worst > ENOUGH_DANGER:
            break
    return packed


def _widest(table: list[Magnet], spots: Vectors) -> int:
    return int(np.abs(spots[:, None] - Dipoles.from_magnets(table).positions).min(1).argmax())


def _survey(outline: Outline, table: list[Magnet], size: float = 1.0) -> tuple[Vectors, Reals]:
    """Return spots on whole millimetres, which keys can reach, and the strain at each spot and heading."""
    spots = np.round(candidate_spots(outline, size))
    return spots, strains_by_heading(table, spots, size)


def _pack(rng: Random, outline: Outline, loose: float, *, has_giant: bool) -> list[Magnet]:
    """Fill a table: each magnet goes to one of the tighter calm spots, and the last to the calmest."""
    table: list[Magnet] = []
    while True:
        size = GIANT if has_giant and not table else 1.0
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
