"""Learns Magic Dance's weights by temporal differences in self-play, and writes them into the package.

Run as `python -m tests.benchmarks.fit_dance`.
"""

import multiprocessing
from pathlib import Path

import numpy as np

from mdapp.core.seats import Colour
from mdapp.games.dance.bots import evaluation
from mdapp.games.dance.bots.positions import PLACE_COUNT, TAKEN_OFF, WAITING, BatchSimulator, PositionBatch
from mdapp.games.dance.bots.search import play_best_moves
from mdapp.games.dance.rules.board import CLIFF_LENGTH, SPACES, WITCHES_BY_PLAYERS

TABLES = 6  # each with colours of its own
GAMES = 256  # played side by side at a table
STRETCH = 30  # turns between two lessons
TRACE = 0.8  # how far a result reaches back through the turns
ROUNDS = {2: 100, 3: 100, 4: 80, 5: 80, 6: 80}


class Table:
    """Games in step with one another. One that ends starts again."""

    def __init__(self, seats, goal, rng):
        drawn = [list(Colour)[number] for number in rng.permutation(len(Colour))]
        colours = sorted(drawn[:seats], key=list(Colour).index)
        self.troupe = BatchSimulator(colours, drawn[2:4] if seats == 2 else (), goal)
        self.positions = PositionBatch(
            np.full((GAMES, self.troupe.witch_count), WAITING), np.full((GAMES, seats), goal)
        )
        self.turn = 0
        self.rng = rng

    def lessons(self, weights):
        """For each turn of a stretch, the features of each position and the chances it should have had."""
        turns = [self._play(weights) for _ in range(STRETCH)]
        target = turns[-1][1]
        for features, chances, is_over in reversed(turns):
            target = np.where(is_over[:, None], chances, (1 - TRACE) * chances + TRACE * target)
            yield features, target

    def _play(self, weights):
        troupe = self.troupe
        features = evaluation.weight_indices(troupe, self.positions, self.turn)
        dice = self.rng.integers(1, 7, GAMES)
        after, standing = play_best_moves(weights, troupe, self.positions, self.turn, dice)
        is_over = ~after.needs.all(1)
        after.places[is_over], after.needs[is_over] = WAITING, troupe.goal
        self.positions, self.turn = after, (self.turn + 1) % troupe.seats
        return features, evaluation.softmax(standing), is_over


def fit(seats, rounds, seed=0):
    rng = np.random.default_rng([seed, seats])
    # One table plays the longest game that a house rule allows.
    goals = [CLIFF_LENGTH] + [WITCHES_BY_PLAYERS[seats]] * (TABLES - 1)
    tables = [Table(seats, goal, rng) for goal in goals]
    weights = evaluation.distance_weights(seats) / 2
    for number in range(rounds):
        lessons = [lesson for table in tables for lesson in table.lessons(weights)]
        for batch in np.array_split(rng.permutation(len(lessons)), 6):
            weights = weights + (1.02 - number / rounds) * _correction(weights, [lessons[at] for at in batch])
    return weights


def _correction(weights, lessons):
    errors, counts = np.zeros((2, weights.size))
    for features, target in lessons:
        error = target - evaluation.softmax(weights.take(features).sum(2))
        errors += np.bincount(features.ravel(), error.repeat(features.shape[2]), weights.size)
        counts += np.bincount(features.ravel(), minlength=weights.size)
    errors, counts = errors.reshape(weights.shape), counts.reshape(weights.shape)
    # A weight learns from its own cases, and from those of its likes: rare ones would be all noise.
    step = 0.3 * errors / (counts + 30)
    errors, counts = errors.sum(2, keepdims=True), counts.sum(2, keepdims=True)
    step += 0.3 * errors / (counts + 30) + 0.6 * _blurred(errors) / (_blurred(counts) + 30)
    if weights.shape[2] > 2:
        step[..., TAKEN_OFF] = 0
    return step


def _blurred(figures):
    """Summed over neighbouring ways to the exit."""
    ways = np.arange(figures.shape[-1])
    near = (abs(ways[:, None] - ways) <= 2) & (ways[:, None] < SPACES) & (ways < SPACES)
    return figures @ (near | np.eye(len(ways), dtype=bool))


def write(weights_by_seats):
    lines = [
        '"""Written by `python -m tests.benchmarks.fit_dance`: by seats, hundredths of log-odds."""',
        "# ruff: noqa: E501",
        "",
        "FITTED = {",
    ]
    for seats, weights in weights_by_seats.items():
        rows = (weights * 100).round().astype(int).reshape(-1, PLACE_COUNT)
        lines += [f'    {seats}: """', *(" ".join(map(str, row)) for row in rows), '""",']
    path = Path(evaluation.__file__).with_name("weights.py")
    path.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool() as pool:
        write(dict(zip(ROUNDS, pool.starmap(fit, ROUNDS.items(), chunksize=1), strict=True)))
