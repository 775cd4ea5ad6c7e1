"""Winning chances and move descriptions for the review of a game of Magnetic Chess."""

import math
from random import Random

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.games.magnets.rules.events import GameTimeExpired, Passed, PickedUp
from mdapp.games.magnets.rules.moves import MAX_MAGNETS
from mdapp.games.magnets.rules.state import View
from mdapp.physics.outline import Outline

PLACED = phrase("Magnets", "{name} laid a stone safely.")
PLACED_LAST = phrase("Magnets", "{name} laid their last stone safely.")
LOST_ONE = phrase("Magnets", "{name} had to pick a stone back up.")
CLUMPED = phrase("Magnets", "{name} had to pick up %n stones.")
PASSED = phrase("Magnets", "{name} ran out of time and lost the turn.")
TIMES_UP = phrase("Magnets", "The bell rang on {name}'s turn.")

# Fitted on self-play by `python -m tests.benchmarks.chances --fit`.
PICK_UP_LOG_ODDS = (-12.85, 19.07)  # log-odds of a pick-up: on an empty table, and for each unit of crowding
PICK_UP_SIZE_SHARES = (0.01, 0.37, 0.28, 0.15, 0.1, 0.04, 0.02, 0.02)  # how often it is of 1, 2, 3... magnets

_ROOM = 62.0  # mm between magnets on a table whose crowding is 1
_PLAYOUTS = 400  # random playouts after each move
_ROUNDS = 40  # after which a playout goes to the fewest magnets


def capacity(outline: Outline) -> float:
    """Return roughly how many magnets fit in comfort. Those along the string need room on one side only."""
    return (abs(outline.signed_area) + outline.perimeter * _ROOM / 3) / _ROOM**2


def odds(match: Match[View, View]) -> list[float]:
    view = match.view()
    room, rng = capacity(view.outline), Random(0)
    empty, per_crowding = PICK_UP_LOG_ODDS
    log_odds = (empty + per_crowding * lying / room for lying in range(1, MAX_MAGNETS + 1))
    risks = [0.0, *((1 + math.tanh(each / 2)) / 2 for each in log_odds)]  # by the magnets on the table
    losses = [count for count, share in enumerate(PICK_UP_SIZE_SHARES, 1) for _ in range(round(100 * share))]
    wins = [0.0] * len(view.hands)
    for _ in range(_PLAYOUTS):
        winners = _simulate_winners(view, risks, losses, rng)
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return wins


def _simulate_winners(view: View, risks: list[float], losses: list[int], rng: Random) -> list[int]:
    """Return the winners of one random playout. A play-off counts as a shared win."""
    hands, lying = list(view.hand_counts), len(view.table)
    seats = view.playing[view.playing.index(view.turn) :]
    for _ in range(_ROUNDS):
        for seat in seats:
            lost = min(rng.choice(losses), lying + 1) if rng.random() < risks[lying] else 0
            hands[seat] += lost - 1
            lying += 1 - lost
            if not hands[seat] and not view.options.has_fair_finish:
                return [seat]
        seats = view.playing
        if view.options.has_fair_finish and not all(hands[seat] for seat in seats):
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
            case GameTimeExpired():
                return TIMES_UP.fill(name=name)
            case PickedUp(count=count):
                return LOST_ONE.fill(name=name) if count == 1 else CLUMPED.fill(name=name, n=count)
    return (PLACED_LAST if played.before.hand_counts[played.seat] == 1 else PLACED).fill(name=name)
