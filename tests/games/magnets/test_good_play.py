"""Close placements and traps, in planted positions."""

import json

import pytest

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.good_play import TrapSearch, is_close, most_affected
from mdapp.games.magnets.rules.moves import Pass, Place
from mdapp.games.magnets.rules.survivors import surviving_indices
from mdapp.physics.field import sliding_strains
from mdapp.physics.magnet import Magnet
from mdapp.storage.records import format_record
from tests.games.magnets.table import BAIT, FAR, SPRING, TRAP, played
from tests.matches import match_from


def last_placed(match):
    return next(event for event in match.history[-1].events if isinstance(event, Placed))


def trapper(match):
    placed = last_placed(match)
    assert placed.is_loss
    trap = TrapSearch(placed).result()
    return trap and (trap.seat, placed.before[trap.number][:2])


@pytest.mark.parametrize(
    ("heading", "at", "expected"),
    [
        (0, (55, 0, 0), True),
        (90, (55, 0, 270), False),  # as near, but side by side the pull is half
        (90, (46, 0, 270), True),
        (0, (80, 0, 0), False),
        (0, (50, 0, 0), False),  # it clumps
    ],
)
def test_closeness_comes_from_the_forces(heading, at, expected):
    assert is_close(last_placed(played((0, 0, heading), at))) is expected


def test_a_magnet_that_was_straining_already_earns_nothing():
    match = played((-90, 0, 0), (-35, 0, 0), (60, 0, 0))
    assert sliding_strains(match.view().table).max() > 0.8
    assert not is_close(last_placed(match))


def test_the_first_magnet_has_no_neighbour():
    placed = last_placed(played((0, 0, 0)))
    assert (is_close(placed), most_affected(placed)) == (False, None)


def test_the_neighbour_is_the_one_under_most_strain_and_not_the_nearest():
    assert most_affected(last_placed(played((0, -56, 180), (60, 0, 0), (0, 0, 0)))) == 1


@pytest.mark.parametrize(
    ("spots", "seat"), [((FAR[0], FAR[1], BAIT, TRAP, FAR[2]), 0), ((FAR[0], FAR[1], BAIT, FAR[2], TRAP), 1)]
)
def test_of_three_players_the_one_who_set_the_trap_is_credited(spots, seat):
    assert trapper(played(*spots, SPRING, seats=3)) == (seat, TRAP[:2])


@pytest.mark.parametrize(
    "spots",
    [
        (BAIT, FAR[0], TRAP, FAR[1], FAR[2], SPRING),
        (BAIT, TRAP, FAR[0], FAR[1], FAR[2], SPRING),
        (FAR[0], FAR[1], BAIT, FAR[2], TRAP, (TRAP[0] + 30, *TRAP[1:])),
        (FAR[0], FAR[1], BAIT, FAR[2], TRAP, TRAP),
    ],
    ids=["one's own", "from an earlier round", "a clumsy drop", "right on top"],
)
def test_nobody_is_credited(spots):
    assert trapper(played(*spots, seats=3)) is None


def test_the_credit_follows_a_magnet_through_a_clump_an_undo_and_a_resume():
    match = played(FAR[0], FAR[1], BAIT, TRAP, FAR[0], FAR[2], seats=3)
    match.force_undo()
    match.play(Place(at=SPRING))
    assert len(last_placed(match).before) == 3
    resumed = match_from(json.loads(format_record(match)))
    assert trapper(match) == trapper(resumed) == (0, TRAP[:2])


def test_a_magnet_that_has_left_the_table_is_nobodys_latest():
    match = played(FAR[0], FAR[1], FAR[2], seats=3, seconds=60)
    match.play(Pass())
    assert match.view().latest == ((1, 1),)
    match.play(Place(at=FAR[0], held=True, caught=(0,)))
    assert match.view().latest == ()


def test_a_hand_that_sets_off_the_clump_before_letting_go_springs_the_same_trap():
    match = played(BAIT, TRAP)
    match.play(Place(at=SPRING, held=True, caught=(0,)))
    assert trapper(match) == (1, TRAP[:2])


def test_a_survivor_that_slid_toward_a_lost_magnet_is_not_taken_for_it():
    magnets = [Magnet(0, 0, 0), Magnet(0, 90, 0), Magnet(50, 0, 0)]
    assert surviving_indices(magnets, [Magnet(30, 0, 0), magnets[1]]) == (0, 1)


@pytest.mark.parametrize(
    ("handicap", "fair_finish", "expected"),
    [([4, 4, 4], False, False), ([4, 5, 4], False, True), ([4, 5, 4], True, True), ([5, 5, 4], True, False)],
)
def test_a_last_magnet_could_win_unless_it_can_only_tie(handicap, fair_finish, expected):
    assert played(FAR[0], seats=3, handicap=handicap, fair_finish=fair_finish).view().could_win is expected


def test_a_magnet_that_was_nudged_away_first_makes_no_placement_close():
    match = played(BAIT)
    match.play(Place(at=SPRING, nudged=((-80, 0, 0),)))
    assert not is_close(last_placed(match))


@pytest.mark.parametrize(("lost", "setter"), [((2, 3), 0), ((0, 1), None)])
def test_a_magnet_still_in_hand_springs_a_trap_only_if_that_is_what_clumped(lost, setter):
    match = played(FAR[0], FAR[1], BAIT, TRAP, FAR[2], seats=3)
    match.play(Place(at=SPRING, held=True, caught=lost))
    assert (trapper(match) or [None])[0] == setter
