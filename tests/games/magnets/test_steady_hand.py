"""The steady-hand house rule, by which the way in matters."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.core.errors import RefusalError
from mdapp.core.questions import PRINTED
from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.bots import advise
from mdapp.games.magnets.rules.moves import Options, Place
from mdapp.games.magnets.table.items import ALARM_COLOUR, HandPathItem
from mdapp.games.magnets.table.setup import MagnetSetup
from mdapp.physics.hand import LOW_HEIGHT
from mdapp.storage.records import format_record
from tests.games.magnets.table import lying, point, turn
from tests.matches import match_from, match_of

GUARD = [80, 0, 0]  # between the second player's dish and the middle


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def guarded(**options):
    return lying(GUARD, **{"steady_hand": True} | options)


def steer(player, *way):
    """Fetch the magnet, and carry it through these points."""
    player.release(point(player, 0, 0))  # Qt's test pointer may still be down from an earlier test
    player.click(point(player, *turn(player).hand.aim[:2]))
    for x, y in way:
        if turn(player):
            player.point_at(point(player, x, y))
            player.watch(0.6)


@pytest.mark.parametrize(
    ("is_steady", "side", "hands"), [(True, 0, (9, 11)), (True, 90, (9, 9)), (False, 0, (9, 9))]
)
def test_a_move_that_nobody_steered_is_carried_in_from_its_side(is_steady, side, hands):
    match = guarded(steady_hand=is_steady)
    match.play(Place(at=(0, 0, 0), side=side))
    saved = json.loads(format_record(match))
    assert (match.view().hand_counts, saved["format"]) == (hands, 3 if is_steady else 1)
    assert match_from(saved).view() == match.view()


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.EXPERT])
def test_computers_carry_every_magnet_in_low_and_sometimes_come_too_close(level):
    games = [
        simulate_game(GAMES["magnets"], [level] * 2, seed, Options(steady_hand=True)) for seed in range(4)
    ]
    moves, string = [move for match in games for move in match.moves], games[0].view().outline
    assert all(match.is_over for match in games)
    assert all(string.clearance(*move.path[0][1:3]) < 0 for move in moves)
    assert all(
        up <= LOW_HEIGHT for move in moves for _, x, y, up, _ in move.path if string.clearance(x, y) > 3
    )
    assert 0 < sum(move.held for move in moves) < len(moves) / 5


def test_the_lens_is_refused_in_a_record_and_not_offered_in_set_up():
    with pytest.raises(RefusalError, match="show the magnets' pull in the same game"):
        guarded(lens=True)
    answers = {"steady_hand": True, "lens": True}
    _, options = MagnetSetup().seats_and_options(guarded().seats, PRINTED, answers)
    assert (options.steady_hand, options.lens) == (True, False)


def test_the_way_over_a_magnet_clumps_and_the_way_round_it_does_not(player):
    steer(player.sit_down(guarded()), (0, 0))
    assert player.settle().match.moves[-1].caught == (0,)
    steer(player.sit_down(guarded()), (140, 90), (0, 90), (0, 0))
    assert turn(player).hand.height == LOW_HEIGHT
    player.click(point(player, 0, 0))
    assert player.settle().match.view().hand_counts == (9, 9)


def test_the_hand_waits_to_be_fetched(player):
    player.sit_down(guarded()).click(point(player, 0, 0))
    player.watch(0.5)
    assert (player.match.view().turn, turn(player).is_aim_inside) == (1, False)
    assert "Pick up your magnet here." in player.words()


def test_a_pointer_that_only_passes_over_the_dish_takes_nothing(player):
    dish = turn(player.sit_down(guarded())).hand.aim
    for at in (dish[:2], (0, 0)):
        player.point_at(point(player, *at))
        player.watch(0.6)
    assert turn(player).hand.aim == dish


def test_a_magnet_is_dragged_in_and_let_go(player):
    player.sit_down(guarded()).press(point(player, *turn(player).hand.aim[:2]))
    for at in ((140, 90), (0, 90)):
        player.point_at(point(player, *at))
        player.watch(0.6)
    player.release(point(player, 0, 90))
    assert player.settle().match.view().table[1][:2] == pytest.approx((0, 90), abs=4)


def test_a_drag_that_a_pause_cuts_short_places_nothing(player):
    player.sit_down(guarded()).press(point(player, *turn(player).hand.aim[:2]))
    for at in ((140, 90), (0, 90)):
        player.point_at(point(player, *at))
        player.watch(0.6)
    player.key(Qt.Key.Key_Escape)
    assert player.session.is_paused
    player.release(point(player, 0, 90))
    player.key(Qt.Key.Key_Escape)
    assert len(player.settle().match.moves) == 1


def test_the_arrow_keys_carry_it_all_the_way(player):
    player.sit_down(guarded())
    for key in [Qt.Key.Key_Down] * 6 + [Qt.Key.Key_Left] * 20:
        before = turn(player).hand.aim
        player.key(key)
        player.watch(0.05)
        assert before.distance(turn(player).hand.aim) < 20
    player.key(Qt.Key.Key_Return)
    assert player.settle().match.view().hand_counts == (9, 9)


def test_a_finger_carries_it_as_high_as_a_mouse_does(player):
    player.sit_down(guarded())
    screen, start = QTest.createTouchDevice(), point(player, *turn(player).hand.aim[:2])
    fingers = QTest.touchEvent(player.window.windowHandle(), screen, False)
    fingers.press(0, start).commit()
    for x, y in ((140, 90), (0, 90)):
        fingers.move(0, point(player, x, y)).commit()
        player.breathe()
        player.watch(1)
    assert turn(player).hand.height == LOW_HEIGHT
    fingers.release(0, point(player, 0, 90)).commit()
    assert player.settle().match.view().table[1][:2] == pytest.approx((0, 90), abs=4)


def test_the_magnet_stays_where_it_is_while_the_string_is_pulled(player):
    steer(player.sit_down(guarded(pull_cord=True)), (140, 90), (0, 90), (0, 0))
    aim = turn(player).hand.aim
    for _ in range(2):
        player.key(Qt.Key.Key_C)
        player.watch(0.5)
    player.point_at(point(player, 80, 0))
    assert turn(player).hand.aim == aim


@pytest.mark.parametrize("is_steady", [True, False])
def test_a_magnet_rattles_but_no_arrow_or_halo_warns(player, is_steady):
    steer(player.sit_down(guarded(steady_hand=is_steady)), (140, 90), (0, 90), (0, 0), (24, 0))
    player.press(point(player, 24, 0))
    player.watch(1.5)
    shown = [item.cache_key() or "" for item in player.table.scene.pixmap_items if item.isVisible()]
    marks = [any(mark in key for key in shown) for mark in ("rattle", "tug", ALARM_COLOUR)]
    assert marks == [True, not is_steady, not is_steady]


def test_a_hint_shows_the_way_in(player):
    player.sit_down(guarded())
    player.table.hints.show(advise(player.match.observation_for(1), Level.HARD, 1))
    assert any(isinstance(item, HandPathItem) for item in player.table.scene.temporary_items)


def test_a_magnet_is_swapped_for_another_size_only_outside_the_string(player):
    player.sit_down(match_of("magnets", 2, string_mm=240, steady_hand=True, mixed=True))
    first = turn(player).hand.magnet.size
    player.key(Qt.Key.Key_S)
    carried = turn(player).hand.magnet.size
    steer(player, (0, 0))
    player.key(Qt.Key.Key_S)
    assert turn(player).hand.magnet.size == carried != first
    assert "Move outside the string to swap your magnet." in player.words()
