"""Magnetic Chess through the real window."""

import math
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLineF, Qt
from PySide6.QtTest import QTest

from mdapp.core.seats import Level
from mdapp.core.stopwatch import GRACE_SECONDS
from mdapp.games.magnets.bots import advise
from mdapp.games.magnets.rules.moves import Pass, Place, TimeUp
from mdapp.games.magnets.table.playback import DropPlayback
from mdapp.physics.hand import HOVER_HEIGHT, MIN_HEIGHT, Hand
from mdapp.physics.magnet import Magnet
from mdapp.physics.settling import settle
from mdapp.ui.controller import controller
from tests.games.magnets.table import lay_by_keys, lay_by_mouse, lower, lying, point, roll_wheel, turn
from tests.matches import hand_over, match_of
from tests.patience import as_long_as

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def widest_gap(player):
    return advise(player.match.observation_for(player.match.to_move), Level.MEDIUM, 1).move.at[:2]


@pytest.fixture(autouse=True)
def no_wall_clock(monkeypatch):
    system = SimpleNamespace(now=0.0, monotonic=lambda: system.now)
    monkeypatch.setattr(controller, "time", system)


class Time:
    """Moves the clock that stands in for the system's."""

    def __init__(self, player):
        self.clocks, self.system = player.table.presenter.clocks, controller.time

    def passes(self, seconds, step=1):
        for _ in range(seconds // step):
            self.system.now += step
            self.clocks.tick()


@pytest.mark.parametrize("lay", [lay_by_mouse, lay_by_keys])
def test_a_whole_race_can_be_played(player, lay):
    player.sit_down(match_of("magnets", 4))
    for _ in as_long_as(lambda: not player.match.is_over):
        lay(player, *widest_gap(player))
    assert player.match.view().hand_counts[player.match.winners[0]] == 0
    assert all(move.rest is not None for move in player.match.moves)
    assert "Play again" in player.words()


def test_a_whole_timed_game_can_be_played(player):
    time = Time(player.sit_down(match_of("magnets", 2, seconds=40)))
    for x in (-80, 0, 80):
        time.passes(GRACE_SECONDS + 5)
        lay_by_mouse(player, x, 0)
    time.passes(GRACE_SECONDS + 15)
    assert player.settle().match.view().hand_counts == (8, 10)
    time.passes(GRACE_SECONDS + 10)
    assert [type(move) for move in player.settle().match.moves[3:]] == [Pass, TimeUp]
    assert player.mode.result.result_text == "Blue wins!"


@pytest.mark.parametrize(
    ("begin", "left"),
    [
        (lambda _: None, "This turn: 6 s"),
        (lambda player: player.point_at(point(player, 40, 40)), "This turn: 4 s"),
        (lambda player: player.key(Key.Key_Up), "This turn: 4 s"),
    ],
    ids=["nothing", "mouse", "keys"],
)
def test_a_turns_clock_starts_when_the_hand_moves(player, begin, left):
    time = Time(player.sit_down(match_of("magnets", 2, seconds=120, turn_seconds=6)))
    lay_by_mouse(player, -80, 0)
    time.passes(2)
    begin(player)
    time.passes(2)
    assert left in player.words()


def test_a_stone_let_go_before_the_bell_counts(player):
    time = Time(player.sit_down(match_of("magnets", 2, seconds=10)))
    time.passes(GRACE_SECONDS + 9)
    player.click(point(player, 0, 0))
    time.passes(5)
    player.settle()
    time.passes(GRACE_SECONDS + 1)
    assert player.settle().match.winners == (0,)


def test_the_clock_stands_still_in_a_pause_a_dialog_and_a_sleep(player):
    time = Time(player.sit_down(match_of("magnets", 2, seconds=300)))
    time.passes(GRACE_SECONDS + 3)
    player.click("Pause")
    time.passes(60)
    player.click("Keep playing")
    player.open(player.window.services.folder / "missing.mdgame")
    time.passes(60)
    player.answer("Close")
    time.passes(3600, step=3600)
    time.passes(2)
    assert (player.session.stopwatch.read().used, player.match.moves) == (5, [])


def test_the_clock_stands_still_under_a_menu_and_waits_for_its_players_after_another_window(player):
    time = Time(player.sit_down(match_of("magnets", 2, seconds=300)))
    time.passes(GRACE_SECONDS + 3)
    with player.looking_elsewhere():
        time.passes(60)
    time.passes(60)
    player.click("Keep playing")
    time.passes(1)
    player.window.menus.bar.setFocus()  # as Alt does
    time.passes(60)
    player.board.setFocus()
    menu = player.window.menus.bar.actions()[0].menu()
    menu.aboutToShow.emit()  # all that is known of a Mac's menu
    time.passes(60)
    menu.aboutToHide.emit()
    player.table.frame.portraits[1].click()
    time.passes(60)
    player.click("Done")
    time.passes(1)
    assert (player.session.stopwatch.read().used, player.match.moves) == (5, [])


def test_continue_resumes_the_clock_once_the_players_say_go(launch):
    player = launch().sit_down(lying([0, 0, 0], seconds=300))
    player.click("Go!")
    Time(player).passes(GRACE_SECONDS + 13)
    player.quit()
    player = launch()
    player.click("Continue Magnetic Chess")
    Time(player).passes(60)
    assert {"4:47", "This turn: 2 s", "The clock is stopped. Ready, Light Blue?"} <= set(player.words())
    player.click("Go!")
    Time(player).passes(1)
    assert len(player.match.moves) == 1
    Time(player).passes(1)
    assert isinstance(player.match.moves[-1], Pass)


def test_a_release_is_saved_at_once_so_a_crash_cannot_undo_a_clump(player):
    player.sit_down(lying([0, 0, 0])).click(point(player, 46, 0))
    library = player.window.services.library
    assert (len(player.match.moves), player.sentence) == (2, "Light Blue lowers a magnet…")
    assert library.read_without_repair(library.unfinished()[0].path).view().hand_counts == (9, 11)


def test_pressing_lowers_the_stone_and_it_can_be_lifted_again(player):
    lower(player.sit_down(lying()), 20, 30)
    assert turn(player).hand.height == MIN_HEIGHT
    assert math.dist(turn(player).hand.magnet[:2], (20, 30)) < 1
    player.key(Key.Key_Escape)
    player.release(point(player, 20, 30))
    player.watch(1)
    assert (turn(player).hand.height, player.match.moves) == (HOVER_HEIGHT, [])


def test_a_stone_let_go_outside_is_refused_in_place(player):
    player.sit_down(lying()).click(point(player, 120, 110))
    assert "Place the whole magnet inside the string." in player.words()
    assert player.match.moves == []


def test_the_wheel_and_a_key_turn_it_and_shift_is_finer(player):
    roll_wheel(player.sit_down(lying()), 1)
    player.key(Key.Key_E)
    player.key(Key.Key_Q, Modifier.ShiftModifier)
    assert turn(player).hand.aim.heading == 15 + 15 - 3


def tap(player, text):
    button, screen = player.button(text), QTest.createTouchDevice()
    at = button.mapTo(player.window, button.rect().center())
    fingers = QTest.touchEvent(player.window.windowHandle(), screen, False)
    fingers.press(0, at).commit()
    fingers.release(0, at).commit()


@pytest.mark.parametrize(
    "flip",
    [
        lambda player: player.key(Key.Key_F),
        lambda player: player.click("Flip"),
        lambda player: tap(player, "Flip"),
        lambda player: player.click(point(player, 0, 0), Qt.MouseButton.RightButton),
    ],
    ids=["key", "button", "touch", "right click"],
)
def test_one_press_flips_the_magnet_in_a_quick_turn(player, flip):
    flip(player.sit_down(lying()))
    hand = turn(player).hand
    player.watch(0.7)
    assert (hand.magnet.heading, player.match.moves) == (180, [])


def test_a_flip_is_slow_enough_to_be_seen():
    hand = Hand.from_magnet(Magnet(0, 0, 0))
    hand.aim = Magnet(0, 0, 180)
    for _ in range(80):
        hand.step_toward_aim(0.001)
    assert 45 < abs(hand.magnet.heading) < 135


def test_a_right_click_lifts_a_lowered_magnet_and_does_not_flip_it(player):
    lower(player.sit_down(lying()), 0, 0)
    player.click(point(player, 0, 0), Qt.MouseButton.RightButton)
    assert (turn(player).is_pressed, turn(player).hand.aim.heading) == (False, 0)


def test_one_finger_lays_a_stone_and_a_second_turns_it(player):
    player.sit_down(lying())
    window, screen = player.window.windowHandle(), QTest.createTouchDevice()
    first, second, third = (point(player, *place) for place in ((10, 10), (60, 10), (10, 60)))
    fingers = QTest.touchEvent(window, screen, False)
    fingers.press(0, first).commit()
    fingers.stationary(0).press(1, second).commit()
    fingers.stationary(0).move(1, third).commit()
    fingers.stationary(0).release(1, third).commit()
    fingers.release(0, first).commit()
    player.settle()
    assert player.match.moves[0].at == pytest.approx((10, 10, 90), abs=10)


def test_a_neighbour_trembles_and_hums_the_more_the_nearer(player, monkeypatch):
    hums, shivers = [], []
    for distance in (110, 66, 58):
        player.sit_down(lying([-50, 0, 0]))
        volumes = []
        monkeypatch.setattr(
            player.window.services.sound, "set_hum", lambda _, volume, pitch=1, to=volumes: to.append(volume)
        )
        lower(player, distance - 50, 0)
        [piece], home = player.table.scene.table_sprites, player.table.scene.layout.mm_to_scene(-50, 0)
        offsets = []
        for _ in range(10):
            player.watch(1 / 60)
            offsets.append((piece.body.pos() - home).manhattanLength())
        hums.append(volumes[-1])
        shivers.append(max(offsets))
        assert turn(player).table_magnets == (Magnet(-50, 0, 0),)
        player.key(Key.Key_Escape)
        player.release(point(player, 0, 0))
    assert 0 == hums[0] < hums[1] < hums[2]
    assert 0 == shivers[0] < shivers[1] < shivers[2]


def test_the_tone_rises_with_the_pull_and_the_position_is_spoken(launch, monkeypatch, heard):
    player, pitches = launch(pull_tone=True).sit_down(lying([-60, 0, 0])), {}
    monkeypatch.setattr(
        player.window.services.sound, "set_hum", lambda name, _, pitch=1: pitches.update({name: pitch})
    )
    tones = []
    for x in (60, 0):
        lower(player, x, 0)
        tones.append(pitches["pull"])
        player.key(Key.Key_Escape)
        player.release(point(player, x, 0))
    player.key(Key.Key_Right)
    assert tones[0] < tones[1]
    player.wait_until(lambda: heard[-1].startswith("The nearest magnet is 65 mm away, towards 9 o'clock."))


def test_a_nudge_that_pushes_a_stone_out_ends_the_turn(player):
    player.sit_down(lying([104, 0, 180]))
    lower(player, 30, 0)
    for x in range(32, 80, 2):
        if turn(player):
            player.point_at(point(player, x, 0))
            player.watch(0.1, 0.05)
    move = player.settle().match.moves[-1]
    assert (move.held, len(move.nudged), move.rest) == (True, 1, ())
    assert player.match.view().hand_counts == (9, 11)


def test_what_is_watched_is_the_simulation():
    stones, string = [Magnet(0, 0, 0), Magnet(50, 0, 0), Magnet(50, 58, 270)], lying().view().outline
    assert DropPlayback(stones, string).final_result() == settle(stones, string)


def test_mixed_stones_are_picked_by_the_player(player):
    player.sit_down(lying(mixed=True)).click("Standard magnet")
    lay_by_mouse(player, 0, 0)
    assert player.match.view().table[0].size > 1


@pytest.mark.parametrize("has_button_first", [False, True])
def test_the_string_can_be_dragged_once_before_placing(player, has_button_first):
    player.sit_down(lying(pull_cord=True))
    if has_button_first:
        player.click("Pull the string")
    lower(player, 120, 0, 0.1)
    player.point_at(point(player, 155, 0))
    player.watch(1)
    player.release(point(player, 155, 0))
    player.key(Key.Key_C)
    assert not player.table.presenter.hand.is_string_mode
    assert "Pull the string" not in player.words()
    lay_by_mouse(player, 128, 0)
    assert player.match.view().table[0].x > 120


def test_a_click_on_the_string_uses_up_nothing_and_a_magnet_can_still_lie_against_it(player):
    player.sit_down(lying(pull_cord=True)).click(point(player, 120, 0))
    assert (player.match.moves, turn(player).can_pull_string) == ([], True)
    lay_by_mouse(player, 110, 0)
    [move] = player.match.moves
    assert (move.cord, move.at[0] > 100) == (None, True)


def test_keys_alone_can_pull_the_string(player):
    player.sit_down(lying(pull_cord=True))
    for key in (Key.Key_C, Key.Key_Return, *[Key.Key_Right] * 6):
        player.key(key)
    player.watch(1)
    player.key(Key.Key_Return)
    assert max(x for x, _ in turn(player).pulled_string) > 140


def test_the_lens_is_off_unless_asked_for_and_follows_the_hand(player):
    assert not player.sit_down(lying([0, 0, 0])).table.scene.lens.isVisible()
    lens = player.sit_down(lying([0, 0, 0], lens=True)).table.scene.lens
    filings = [line.toTuple() for line in lens._lines]
    lower(player, 80, 0)
    assert lens.isVisible()
    assert filings != [line.toTuple() for line in lens._lines]


def test_a_solo_game_keeps_the_best(player):
    verdicts = []
    for places in ((-80, 0, 80, 80), (0, 0)):
        player.sit_down(lying(seats=1, solo=True))
        for x in places:
            lay_by_mouse(player, x, 0)
        verdicts.append(player.mode.result.result_text)
    assert verdicts == [
        "You placed 3 magnets. Can you place more?",
        "You placed 1 magnet. Your best score is 3.",
    ]


def test_a_stone_on_its_way_down_lands_although_its_seat_changes_hands(player):
    player.sit_down(lying()).click(point(player, 30, 30))
    hand_over(player.session, 0, Level.EASY)
    player.settle()
    [move] = player.match.moves
    assert move.at[:2] == pytest.approx((30, 30), abs=4)
    assert player.sentence.startswith("Light Blue, place a magnet")


def test_the_pull_is_plain_to_see_and_the_hand_hides_no_stone(player):
    lower(player.sit_down(lying([-50, 0, 0])), 5, 0)
    scene, rattles = player.table.scene, []
    for _ in range(12):
        player.watch(1 / 60)
        rattles.append(QLineF(scene.table_sprites[0].body.pos(), scene.layout.mm_to_scene(-50, 0)).length())
    assert max(rattles) > 0.15 * scene.layout.magnet_radius
    assert scene.layout.mm_to_scene(5, 0).x() - scene.held_sprite.body.x() > 0.3 * scene.layout.magnet_radius
    assert scene.hand_item.zValue() < scene.table_sprites[0].body.zValue()


def test_the_first_magnet_to_move_is_told_to_a_screen_reader(player, heard):
    player.sit_down(lying([-50, 0, 0], [40, 30, 90])).session.play(Place(at=(-2, 0, 0)))
    player.settle()
    assert any(
        said.endswith("One magnet set off all the others. That's 50 mm from the middle, towards 9 o'clock.")
        for said in heard
    )


@pytest.mark.parametrize(
    ("table", "move", "sentence"),
    [
        ([0, 0, 0], {"at": (10, 0, 0)}, "Clack! The magnet landed on another one."),
        ([105, 0, 180], {"at": (68, 0, 0)}, "A magnet was pushed over the string."),
        ([0, 0, 0], {"at": (20, 0, 0), "held": True, "caught": (0,)}, "Too close! A magnet jumped up."),
    ],
)
def test_every_kind_of_loss_says_what_began_it(launch, heard, table, move, sentence):
    player = launch(reduced_motion=True).sit_down(lying(table))
    player.session.play(Place(**move))
    player.settle()
    assert any(said.startswith(sentence) for said in heard)


def test_a_play_off_is_announced_and_those_in_it_rank_above_the_rest(player):
    match = lying([-60, 0, 0], [60, 0, 0], seats=3, fair_finish=True, handicap=[5, 5, 4])
    assert player.sit_down(match).sentence.startswith("Last round! Red")
    player.session.play(Place(at=(0, 80, 0)))
    player.table.animator.skip()
    assert "Tiebreak!" in [getattr(prop, "text", "") for prop in player.table.scene.temporary_items]
    assert [each.standing.detail for each in player.settle().table.frame.portraits].count(
        "In the tiebreak"
    ) == 2
    assert match.rules.outcome(match.state).places == (1, 1, 3)
