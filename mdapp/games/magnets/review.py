"""Magnetic Chess looked back on: a race in which a crowded table sends stones back."""

import math
from random import Random

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.games.magnets.rules.events import BellRang, Passed, PickedUp
from mdapp.games.magnets.rules.moves import MOST_STONES
from mdapp.games.magnets.rules.state import View
from mdapp.physics.outline import Outline

PLACED = phrase("Magnets", "{name} laid a stone safely.")
PLACED_LAST = phrase("Magnets", "{name} laid their last stone safely.")
LOST_ONE = phrase("Magnets", "{name} had to pick a stone back up.")
CLUMPED = phrase("Magnets", "{name} had to pick up %n stones.")
PASSED = phrase("Magnets", "{name} ran out of time and lost the turn.")
BELL = phrase("Magnets", "The bell rang on {name}'s turn.")

# Fitted on self-play by `python -m tests.benchmarks.chances --fit`.
RISK = (-12.85, 19.07)  # log-odds of a pick-up: on an empty table, and for each unit of crowding
PICK_UPS = (0.01, 0.37, 0.28, 0.15, 0.1, 0.04, 0.02, 0.02)  # how often it is of 1, 2, 3... stones

_ROOM = 62.0  # mm between stones on a table whose crowding is 1
_RACES = 400  # imagined after each move
_ROUNDS = 40  # after which an imagined race goes to the fewest stones


def capacity(outline: Outline) -> float:
    """Roughly how many stones lie in comfort. Those along the string need room on one side only."""
    area = abs(sum(ax * by - ay * bx for (ax, ay), (bx, by) in outline.links())) / 2
    return (area + outline.length * _ROOM / 3) / _ROOM**2


def odds(match: Match[View, View]) -> list[float]:
    view = match.view()
    room, rng = capacity(view.outline), Random(0)
    risks = [(1 + math.tanh((RISK[0] + RISK[1] * lying / room) / 2)) / 2 for lying in range(MOST_STONES + 1)]
    risks[0] = 0.0
    losses = [count for count, share in enumerate(PICK_UPS, 1) for _ in range(round(100 * share))]
    wins = [0.0] * len(view.hands)
    for _ in range(_RACES):
        winners = _race(view, risks, losses, rng)
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return wins


def _race(view: View, risks: list[float], losses: list[int], rng: Random) -> list[int]:
    """The winners of one imagined race. A play-off counts as shared."""
    hands, lying = list(view.counts), len(view.table)
    seats = view.playing[view.playing.index(view.turn) :]
    for _ in range(_ROUNDS):
        for seat in seats:
            lost = min(rng.choice(losses), lying + 1) if rng.random() < risks[lying] else 0
            hands[seat] += lost - 1
            lying += 1 - lost
            if not hands[seat] and not view.options.finishes_fairly:
                return [seat]
        seats = view.playing
        if view.options.finishes_fairly and not all(hands[seat] for seat in seats):
            break
    fewest = min(hands[seat] for seat in seats)
    return [seat for seat in seats if hands[seat] == fewest]


def describe(match: Match[View, View], index: int) -> Phrase:
    played = match.history[index]
    name = match.seats[played.seat].name
    for event in played.events:
        match event:
            case Passed():
                return PASSED.fill(name=name)
            case BellRang():
                return BELL.fill(name=name)
            case PickedUp(count=count):
                return LOST_ONE.fill(name=name) if count == 1 else CLUMPED.fill(name=name, n=count)
    return (PLACED_LAST if played.before.counts[played.seat] == 1 else PLACED).fill(name=name)
