import math
import subprocess
import sys
from random import Random

import pytest
from pydantic import ValidationError

from mdapp.core.errors import IllegalMoveError, IllegalSetupError
from mdapp.core.match import Match
from mdapp.core.seats import Colour, Seat
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.magnets.rules.events import PickedUp, PlayOff, StringPulled
from mdapp.games.magnets.rules.moves import Options, Pass, Place, TimeUp
from mdapp.games.magnets.rules.spots import clamp_inside, random_spot, with_hand_wobble
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import circle, oval, waist
from tests.patience import SECONDS


def start(players=2, **options):
    seats = tuple(Seat(name=colour.value, colour=colour) for colour in list(Colour)[:players])
    return Match(MAGNETS, seats, Options(**options))


def drop(match, *at, **fields):
    return match.play(Place(at=at, **fields))


def lay(match, times=1, picking_up=0):
    """Turns with a trusted outcome: the stone stays, or comes back with the newest others."""
    for _ in range(times):
        table = [stone[:3] for stone in match.view().table] + [(0, 0, 0)]
        events = drop(match, 0, 0, 0, rest=table[: len(table) - picking_up])
    return events


def refused(match, move, words):
    before = match.state
    with pytest.raises(IllegalMoveError, match=words):
        match.play(move)
    assert match.state == before


@pytest.mark.parametrize(
    ("players", "each", "across"), [(2, 10, 240), (3, 6, 200), (4, 5, 180), (5, 4, 160), (6, 3, 160)]
)
def test_stones_are_shared_equally_and_the_string_fits_the_players(players, each, across):
    view = start(players).view()
    assert view.hand_counts == (each,) * players
    assert len(view.box) == 20 - each * players
    assert view.outline == circle(across)


def test_turns_go_round_in_seat_order():
    match = start(3)
    turns = []
    for _ in range(4):
        turns.append(match.to_move)
        lay(match)
    assert turns == [0, 1, 2, 0]


def test_a_stone_is_placed_wholly_inside():
    match = start()
    refused(match, Place(at=(109.1, 0, 0)), "inside the string")
    refused(match, Place(at=(0, -109.1, 0), rest=()), "inside the string")
    drop(match, 109, 0, 0)
    assert match.summary() == {"to_move": 1, "winners": [], "hands": [9, 10], "table": [[109, 0, 0]]}


def test_the_mover_picks_up_a_clump():
    match = start()
    drop(match, 0, 0, 0)
    assert PickedUp(1, 2) in drop(match, 50, 0, 0)
    assert match.view().hand_counts == (9, 11)
    assert match.moves[-1].as_json() == {"do": "place", "at": [50, 0, 0], "rest": []}


def test_a_clump_far_from_the_placed_stone_is_picked_up_too():
    match = start()
    lay(match)
    drop(match, 0, 0, 0, rest=[(-90, 0, 0), (-45, 0, 0)])
    drop(match, 100, 0, 0)
    assert match.view().table == (Magnet(100, 0, 0),)
    assert match.view().hand_counts == (10, 9)


def test_a_stone_pushed_out_is_picked_up():
    match = start()
    drop(match, 108, 0, 0)
    assert PickedUp(1, 1) in drop(match, 70, 0, 180)
    assert match.view().hand_counts == (9, 10)


def test_a_clump_with_the_stone_still_in_the_hand_ends_the_turn():
    match = start()
    drop(match, 0, 0, 0)
    drop(match, 90, 0, 0)
    drop(match, -40, 0, 0, held=True, caught=[0])
    assert (match.view().hand_counts, match.view().table, match.to_move) == ((10, 9), (Magnet(90, 0, 0),), 1)


def test_the_physics_starts_from_the_nudged_table():
    match = start()
    drop(match, 0, 0, 0)
    drop(match, 50, 0, 0, nudged=[(-20, 0, 0)])
    assert match.view().table == (Magnet(-20, 0, 0), Magnet(50, 0, 0))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"rest": [(0, 0, 0)] * 3}, "can't be on the table"),
        ({"rest": [(0, 0, 0)] * 2, "held": True}, "can't be on the table"),
        ({"rest": [(0, 0, 0, 1.12)]}, "can't be on the table"),
        ({"rest": [(110, 0, 0)]}, "isn't fully inside"),
        ({"nudged": []}, "nudged"),
        ({"nudged": [(1e200, 0, 0)]}, "nudged"),
        ({"caught": [1], "held": True}, "caught"),
        ({"cord": oval(240).points}, "can't pull the string"),
    ],
)
def test_impossible_outcomes_are_refused(fields, words):
    match = start()
    lay(match)
    refused(match, Place(at=(60, 0, 0), **fields), words)


@pytest.mark.parametrize("at", [(0, 0), (0, 0, math.nan), (math.inf, 0, 0), (0, 0, "0"), (0, 0, 0, 1, 1)])
def test_a_position_is_three_or_four_finite_numbers(at):
    with pytest.raises(ValidationError):
        Place(at=at)


@pytest.mark.parametrize("options", [{}, {"seconds": 300}])
def test_an_empty_hand_wins_at_once(options):
    match = start(6, **options)
    lay(match, 12)
    assert not match.is_over
    lay(match)
    assert match.winners == (0,)


def test_the_last_stone_does_not_win_if_it_clumps():
    match = start(6)
    lay(match, 12)
    lay(match, picking_up=2)
    assert (match.winners, match.view().hand_counts[0]) == ((), 2)


def test_at_the_bell_the_fewest_stones_win_and_equal_counts_share():
    match = start(3, seconds=300)
    lay(match, 2)
    match.play(TimeUp())
    assert (match.to_move, match.winners) == (None, (0, 1))


def test_a_slow_player_picks_up_the_stone_laid_last_if_there_is_one():
    match = start(seconds=300)
    assert match.options.turn_limit == 15
    match.play(Pass())
    assert (match.view().hand_counts, match.to_move) == ((10, 10), 1)
    drop(match, 0, 0, 0)
    drop(match, 80, 0, 0)
    match.play(Pass())
    assert (match.view().hand_counts, match.view().table) == ((9, 10), (Magnet(0, 0, 0),))


@pytest.mark.parametrize(
    "options",
    [{}, {"turn_seconds": 9}, {"seconds": 60, "turn_seconds": None}, {"seconds": 60, "turn_seconds": 0}],
)
def test_nobody_passes_without_a_turn_limit(options):
    refused(start(**options), Pass(), "only pass when turns have a time limit")


def test_a_race_has_no_bell():
    refused(start(), TimeUp(), "no clock")


def test_a_fair_finish_plays_the_round_out():
    match = start(6, fair_finish=True)
    lay(match, 13)
    assert not match.is_over
    lay(match, 5, picking_up=1)
    assert match.winners == (0,)


def test_in_a_fair_finish_level_players_play_on_alone():
    match = start(6, fair_finish=True)
    lay(match, 12)
    lay(match, 3, picking_up=1)
    assert PlayOff((3, 4, 5)) in lay(match, 3)
    view = match.view()
    assert (view.hand_counts, match.to_move) == ((0, 0, 0, 1, 1, 1), 3)
    assert len(view.box) + len(view.table) + sum(view.hand_counts) == 20
    lay(match, 3, picking_up=1)
    assert match.to_move == 3
    lay(match, 2, picking_up=1)
    lay(match)
    assert match.winners == (5,)


def test_level_players_share_the_win_when_no_stones_are_left_to_play_on():
    match = start(4, fair_finish=True)
    lay(match, 20)
    assert match.winners == (0, 1, 2, 3)


def test_a_solo_game_ends_at_the_first_clump_and_scores_the_stones_that_lay():
    match = start(1, solo=True)
    lay(match, 4)
    lay(match, picking_up=2)
    assert (match.is_over, match.view().most_on_table) == (True, 4)


def test_a_handicap_leaves_stones_in_the_box():
    view = start(3, handicap=[0, 2, 0]).view()
    assert (view.hand_counts, len(view.box)) == ((6, 4, 6), 4)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {}),
        (2, {"solo": True}),
        (2, {"fair_finish": True}),
        (2, {"handicap": [1]}),
        (6, {"handicap": [3] * 6}),
    ],
)
def test_impossible_set_ups_are_refused(players, options):
    with pytest.raises(IllegalSetupError):
        start(players, **options)


def test_mixed_stones_are_shared_fairly_and_keep_their_size():
    match = start(6, mixed=True)
    assert set(match.view().hands) == {(0.88, 1, 1.12)}
    refused(match, Place(at=(0, 0, 0, 0.5)), "no magnet of that size")
    drop(match, 0, 0, 0, 1.12)
    drop(match, 40, 0, 0, 0.88)
    assert match.view().hands[:2] == ((0.88, 1), (0.88, 1, 1.12, 1.12))


def test_the_string_can_have_another_length_and_shape():
    assert start(string_mm=300).view().outline == circle(300)
    refused(start(shape="waist"), Place(at=(0, 60, 0)), "inside the string")


def test_inside_follows_a_pulled_cord_from_then_on():
    match = start(pull_cord=True)
    assert isinstance(drop(match, 120, 0, 0, cord=oval(240).points)[0], StringPulled)
    refused(match, Place(at=(0, 100, 0)), "inside the string")


def test_the_cord_keeps_its_length_and_is_never_pulled_over_a_stone():
    match = start(pull_cord=True)
    drop(match, 0, 100, 0)
    knots = circle(240).points
    refused(match, Place(at=(0, 0, 0), cord=oval(240).points), "over a magnet")
    refused(match, Place(at=(0, 0, 0), cord=circle(260).points), "keep its length")
    refused(match, Place(at=(0, 0, 0), cord=[(x + 60, y) for x, y in knots]), "stay on the table")


@pytest.mark.parametrize("outline", [circle(30), circle(240), oval(160), waist(160)])
def test_a_wobble_is_small_and_never_carries_a_stone_over_the_string(outline):
    rng = Random(1)
    for _ in range(40):
        edge = clamp_inside(Magnet(rng.uniform(-200, 200), rng.uniform(-200, 200), 0), outline)
        for aim in (edge, random_spot(outline, rng)):
            stone = with_hand_wobble(aim, outline, rng)
            assert outline.contains(aim)
            assert outline.contains(stone)
            assert stone != aim
            assert stone.distance(aim) < 4


def test_a_recorded_outcome_needs_neither_numpy_nor_pymunk():
    script = """
import sys
from mdapp.core.seats import Seat
from mdapp.games.magnets.rules.play import MagnetRules
from mdapp.games.magnets.rules.moves import Options
from mdapp.games.magnets.rules.moves import Place
rules = MagnetRules()
seats = Seat(name="Ada", colour="blue"), Seat(name="Bo", colour="red")
state = rules.initial_state(seats, Options(shape="oval"))
rules.apply(state, Place(at=(0, 0, 0), rest=[(0, 0, 0)]))
print(sorted({"numpy", "pymunk", "PySide6"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=SECONDS).strip() == "[]"
