"""How the computer players of Magnetic Chess see the table, place a stone and explain themselves."""

from functools import cache
from statistics import fmean, pstdev

import pytest

from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.magnets.bots import advise, expert
from mdapp.games.magnets.bots.perception import calmest_headings, candidate_spots
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.magnets.rules.moves import Pass, Place
from mdapp.games.magnets.rules.setup import LARGE, SMALL
from mdapp.games.magnets.rules.spots import WOBBLE_MM
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import waist
from mdapp.physics.settling import settle
from tests.matches import forged, match_of

THINKERS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]
# Four stones round a small circle, at rest, with no safe spot left between them.
FULL = [(42, 0, 90), (0, 42, 180), (-42, 0, 270), (0, -42, 0)]


def laid(stones, seats=2, **options):
    match = match_of("magnets", seats, **options)
    return forged(match, table=tuple(Magnet(*each) for each in stones))


def advice_in(match, level, seed=0):
    return advise(match.observation_for(match.to_move), level, seed)


def stone_of(match, level, seed=0):
    return Magnet(*advice_in(match, level, seed).move.at)


def lost(match, stone):
    view = match.view()
    return len(settle([*view.table, stone], view.outline).lost)


@cache
def expert_turns(seed=0, seats=2):
    match = simulate_game(MAGNETS, [Level.EXPERT] * seats, seed)
    return [match.fork(count) for count in range(len(match.history))]


@pytest.mark.parametrize("level", Level)
def test_a_player_only_lets_go_and_leaves_the_outcome_to_the_physics(level):
    move = advice_in(laid([(0, 0, 0)]), level).move
    assert move == Place(at=move.at)


@pytest.mark.parametrize("level", THINKERS)
def test_every_hand_wobbles_as_a_persons_does(level):
    match = laid([(0, 0, 0)])
    spots = candidate_spots(match.view().outline, 1.0)
    stones = [stone_of(match, level, seed) for seed in range(12)]
    misses = [abs(spots - complex(stone.x, stone.y)).min() for stone in stones]
    assert WOBBLE_MM / 2 < fmean(misses) < 2 * WOBBLE_MM
    assert pstdev(stone.heading % 30 for stone in stones) > 1


def test_a_better_eye_finds_a_wider_gap():
    match = expert_turns()[6]

    def gap(level):
        stones = (stone_of(match, level, seed) for seed in range(20))
        return fmean(min(map(stone.distance, match.view().table)) for stone in stones)

    assert gap(Level.RANDOM) < gap(Level.EASY) < gap(Level.MEDIUM)


def test_a_spot_that_a_hint_calls_safe_is_safe():
    hints = [(match, advice_in(match, Level.EXPERT)) for match in expert_turns()]
    safe = [
        (match, advice)
        for match, advice in hints
        if advice.reason in (expert.SPOIL_ROOM_REASON, expert.LAST_MAGNET_REASON)
    ]
    assert len(safe) >= 10
    assert not any(lost(match, Magnet(*advice.move.at)) for match, advice in safe)


def test_the_expert_spoils_the_room_for_a_rival_and_saves_it_in_a_solo_game():
    def room_after(match, reason):
        advice = advice_in(match, Level.EXPERT)
        assert advice.reason == reason
        view = match.view()
        return (
            calmest_headings([*view.table, Magnet(*advice.move.at)], candidate_spots(view.outline, 1.0), 1.0)[
                1
            ]
            <= 1
        ).sum()

    stones = [(-60, 0, 0), (60, 40, 90)]
    assert room_after(laid(stones), expert.SPOIL_ROOM_REASON) < room_after(
        laid(stones, 1, solo=True), expert.SAVE_ROOM_REASON
    )


def test_with_nowhere_safe_the_expert_loses_fewer_stones_than_the_calmest_spot_would():
    tables = [match for seed in range(4) for match in expert_turns(seed, seats=4)[5:12]]
    hints = [(match, advice_in(match, Level.EXPERT)) for match in tables]
    doomed = [(match, advice) for match, advice in hints if advice.reason == expert.LEAST_LOSS_REASON]
    least = sum(lost(match, Magnet(*advice.move.at)) for match, advice in doomed)
    assert 0 < least < sum(lost(match, stone_of(match, Level.HARD)) for match, _ in doomed)


@pytest.mark.parametrize("level", THINKERS)
def test_large_stones_go_first_and_small_ones_are_kept_for_a_full_table(level):
    assert stone_of(laid([], mixed=True), level).size == LARGE
    assert stone_of(laid(FULL, string_mm=110, mixed=True), level).size == SMALL


@pytest.mark.parametrize("level", Level)
def test_a_player_keeps_inside_a_cord_that_another_has_pulled(level):
    match = match_of("magnets", 2, pull_cord=True)
    match.play(Place(at=(0, 0, 0), cord=waist(240).points))
    assert match.view().outline.points == waist(240).points
    for seed in range(4):
        assert match.view().outline.contains(stone_of(match, level, seed))


@pytest.mark.parametrize("level", Level)
def test_a_player_copes_with_the_shortest_string(level):
    match = match_of("magnets", 2, string_mm=30)
    for _ in range(2):
        match.play(advice_in(match, level).move)
    assert not match.view().table


@pytest.mark.parametrize("level", THINKERS)
def test_a_player_goes_on_after_a_lost_turn(level):
    match = laid([(0, 0, 0), (80, 0, 0)], seconds=60)
    match.play(Pass())
    match.play(advice_in(match, level).move)
    assert len(match.view().table) == 2
