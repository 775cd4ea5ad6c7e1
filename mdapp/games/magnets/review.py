"""Winning chances and move descriptions for the review of a game of Magnetic Chess."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Level
from mdapp.games.magnets.rules.events import CandleOut, GameTimeExpired, Passed, PickedUp
from mdapp.games.magnets.rules.moves import MAX_MAGNETS
from mdapp.games.magnets.rules.state import View
from mdapp.physics.outline import Outline

PLACED = phrase("Magnets", "{name} places a magnet safely.")
PLACED_LAST = phrase("Magnets", "{name} places the last magnet safely.")
LOST_ONE = phrase("Magnets", "{name} has to pick a magnet back up.")
CLUMPED = phrase("Magnets", "Clack! {name} picks up %n magnets.")
SAVED_BY_CLOVER = phrase("Magnets", "{name} makes a clump, but the lucky clover helps.")
FITTED = phrase("Magnets", "{name} fits a magnet in.")
FITTED_LAST = phrase("Magnets", "{name} fits the very last magnet in.")
CANDLE_OUT = phrase("Magnets", "A candle goes out, and %n magnets go back to the pile.")
PASSED = phrase("Magnets", "{name} runs out of time and loses the turn.")
TIMES_UP = phrase("Magnets", "Time's up before {name} can place a magnet.")

# Fitted on self-play by `python -m tests.benchmarks.chances --fit`.
PICK_UP_LOG_ODDS = (-12.85, 19.07)  # log-odds of a pick-up: on an empty table, and for each unit of crowding
PICK_UP_SIZE_SHARES = (0.01, 0.37, 0.28, 0.15, 0.1, 0.04, 0.02, 0.02)  # how often it is of 1, 2, 3... magnets
# The same log-odds for a team-mate of each level, fitted to simulated games. A person counts as `medium`.
_TEAM_LOG_ODDS = {
    Level.RANDOM: (-2.59, 12.95),
    Level.EASY: (-11.1, 18.21),
    Level.MEDIUM: (-14.93, 20.58),
    Level.HARD: (-6.98, 8.42),
    Level.EXPERT: (-12.19, 12.35),
}

_ROOM = 62.0  # mm between magnets on a table whose crowding is 1
_PLAYOUTS = 400  # random playouts after each move
_ROUNDS = 40  # after which a playout goes to the fewest magnets


def capacity(outline: Outline) -> float:
    """Return roughly how many magnets fit in comfort. Those along the string need room on one side only."""
    return (abs(outline.signed_area) + outline.perimeter * _ROOM / 3) / _ROOM**2


def odds(match: Match[View, View]) -> list[float]:
    view = match.view()
    if view.options.together:
        win = _team_win_chance(view, [seat.bot or Level.MEDIUM for seat in match.seats])
        return [win, 1 - win]
    risks, rng = _risks(view.outline, *PICK_UP_LOG_ODDS), Random(0)
    losses = [count for count, share in enumerate(PICK_UP_SIZE_SHARES, 1) for _ in range(round(100 * share))]
    wins = [0.0] * len(view.hands)
    for _ in range(_PLAYOUTS):
        winners = _simulate_winners(view, risks, losses, rng)
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return wins


def _risks(outline: Outline, empty: float, per_crowding: float) -> list[float]:
    """Return the chance that a placement loses magnets, by how many lie on the table."""
    room = capacity(outline)
    log_odds = (empty + per_crowding * lying / room for lying in range(1, MAX_MAGNETS + 1))
    return [0.0, *((1 + math.tanh(each / 2)) / 2 for each in log_odds)]


def _team_win_chance(view: View, levels: Sequence[Level]) -> float:
    risks = [_risks(view.outline, *_TEAM_LOG_ODDS[level]) for level in levels]

    @cache
    def chance(lying: int, candles: int, seat: int) -> float:
        if not candles or lying == view.goal:
            return float(bool(candles))
        risk, following = risks[seat][lying], (seat + 1) % len(levels)
        after_loss = sum(
            share * chance(max(0, lying + 1 - lost), candles - 1, following)
            for lost, share in enumerate(PICK_UP_SIZE_SHARES, 1)
        )
        return risk * after_loss + (1 - risk) * chance(lying + 1, candles, following)

    return chance(len(view.table), view.candles or 0, view.turn)


def _simulate_winners(view: View, risks: list[float], losses: list[int], rng: Random) -> list[int]:
    """Return the winners of one random playout. A play-off counts as a shared win."""
    hands, lying = list(view.hand_counts), len(view.table)
    seats = view.playing[view.playing.index(view.turn) :]
    for _ in range(_ROUNDS):
        for seat in seats:
            lost = min(rng.choice(losses), lying + 1) if rng.random() < risks[lying] else 0
            hands[seat] += view.count_to_pick_up(seat, hands[seat], lost) - 1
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
            case CandleOut(count=count):
                return CANDLE_OUT.fill(name=name, n=count)
            case PickedUp(spared=spared) if spared:
                return SAVED_BY_CLOVER.fill(name=name)
            case PickedUp(count=count):
                return LOST_ONE.fill(name=name) if count == 1 else CLUMPED.fill(name=name, n=count)
    is_last = played.before.hand_counts[played.seat] == 1
    if played.before.options.together:
        return (FITTED_LAST if is_last else FITTED).fill(name=name)
    return (PLACED_LAST if is_last else PLACED).fill(name=name)
