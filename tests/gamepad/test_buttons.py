"""What each button does, and what the window says that it does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from mdapp.app import routes
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Peek
from mdapp.games.waz.rules.moves import Guess
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.gamepad.spoken_names import spoken_button_name
from tests.games.waz.table import alone, nearly_solved, round_with
from tests.matches import dance_position, dawn_position
from tests.screens import NAMES, SCREENS, visit
from tests.sofa import DUALSHOCK, JOY_CON
from tests.solver import Solver
from tests.travel import first_puzzle

CIRCLE = {2: "blue", 10: "red", 20: "light_blue"}


@pytest.fixture
def player(launch):
    return launch(size=(800, 480), reduced_motion=True)


@pytest.mark.parametrize("place", ["race", "together", "puzzle"])
def test_mashing_a_never_takes_off(player, sofa, place):
    pad = sofa.plug()
    if place == "puzzle":
        Solver(player, first_puzzle("win").id)
    else:
        player.sit_down(
            dance_position({27: "blue"}, 6) if place == "race" else dawn_position({2: "red"}, 3, 20)
        )
    before = len(player.match.moves)
    pad.go_to(next(spot.name for spot in player.board.selectable_spots if "can take off" in spot.name))
    pad.tap("a").tap("a").tap("a")
    assert isinstance(player.match.moves[before], MoveWitch)


def test_mashing_a_never_guesses_and_y_does(player, sofa):
    player.sit_down(round_with([1, 2]))
    pad = sofa.plug().tap("y").tap("y").tap("a").tap("dpright")
    for _ in range(5):
        pad.tap("a")
    assert len(player.match.moves) == 2
    assert sofa.badges["That's my guess"] == "Y"
    pad.tap("y")
    assert player.match.moves[-1] == Guess(witches=(1, 2))


def test_left_and_right_go_round_the_ring_and_up_and_down_lead_back(player, sofa):
    player.sit_down(dance_position(CIRCLE, 6))
    pad, witches = sofa.plug(), player.board.selectable_spots
    assert [pad.tap("dpleft").focus.spot for _ in range(4)] == [*witches[::-1], witches[-1]]
    assert pad.tap("dpdown").tap("dpright").focus.text() == "Peek"
    assert pad.tap("dpup").tap("dpup").focus.accessibleName() == "Pause"
    assert pad.tap("dpdown").focus.spot is witches[-1]


def test_the_hand_and_the_notebooks_witches_are_rows_of_their_own(player, sofa):
    player.sit_down(round_with([1, 2], notebook=True))
    pad = sofa.plug()
    assert pad.tap("dpleft").focus.spot is player.spot("Card 10")
    assert pad.tap("dpup").tap("dpleft").focus.spot is player.board.selectable_spots[-1]


def test_the_focus_of_a_guess_does_not_start_where_the_master_left_it(player, sofa):
    player.sit_down(round_with([7, 9]).fork(1))
    pad = sofa.plug().tap("a").tap("a")
    for witch in ("Greta", "Inka"):
        pad.button(next(spot.name for spot in player.board.spots if witch in spot.name))
    pad.tap("dpup").tap("dpdown").tap("a")
    player.settle()
    pad.tap("a")
    player.settle()
    assert pad.tap("y").tap("dpdown").tap("dpup").focus.spot is player.board.spots[0]


def test_y_peeks(player, sofa):
    player.sit_down(dance_position(CIRCLE, 6))
    sofa.plug().tap("y").tap("a")
    assert player.match.moves == [Peek(at=2)]


def test_on_a_shared_controller_y_is_the_movers_guess_and_the_late_one_is_in_reach(player, sofa):
    player.sit_down(round_with([1, 2]))
    pad = sofa.plug().tap("a")
    player.settle()
    assert [words for label, words in sofa.legend if label == "Y"] == ["Red: guess"]
    assert pad.tap("y").player.sentence.startswith("Red, pick 2")
    pad.tap("b").tap("dpdown").tap("dpleft").tap("a")
    assert player.settle().sentence.startswith("Light Blue, pick 2")


def test_before_a_computers_turn_y_is_still_your_guess(player, sofa):
    player.window.services.preferences.update(computers_wait=True)
    player.sit_down(nearly_solved().fork(seats=round_with([1, 2], seats=alone(1)).seats))
    pad = sofa.plug().tap("a")
    player.settle()
    pad.tap("y")
    assert player.settle().sentence.startswith("Light Blue, pick 2")


@pytest.mark.parametrize("screen", ["table_magnets", "lesson_dance", "puzzle_corner"])
def test_the_left_shoulder_says_it_again(player, sofa, heard, screen):
    pad = sofa.plug(**JOY_CON)
    visit(player, screen)
    player.breathe()
    heard.clear()
    pad.tap("leftshoulder")
    assert player.sentence in heard[-1]
    assert ("SL", "Say it again") in sofa.legend


def test_the_prompt_shows_the_real_button_only_while_a_controller_is_in_use(player, sofa):
    player.window.services.preferences.update(swap_buttons=True)
    player.sit_down(dance_position(CIRCLE, 6))
    sofa.plug(**DUALSHOCK)
    assert sofa.badges == {player.sentence: "circle", "Peek": "triangle"}
    player.key(Qt.Key.Key_Right)
    player.window.services.gamepads.set_last_used(None)
    assert sofa.badges == {}


@pytest.mark.parametrize(("model", "name"), [({}, "A"), (DUALSHOCK, "cross"), (JOY_CON, "the right button")])
def test_the_voice_has_a_name_for_a_button(player, sofa, model, name):
    sofa.plug(**model)
    assert (
        spoken_button_name(Control.CONFIRM, sofa.gamepads.last_used, player.window.services.settings) == name
    )


def test_on_every_screen_the_legend_offers_a_and_b_only_where_they_work(player, sofa):
    pad, faults, player.names = sofa.plug(), [], NAMES

    def state():
        return player.page, player.sheet, player.dialogs(), player.has_table and player.sentence, pad.focus

    for name, show in SCREENS.items():
        for dialog in player.dialogs():
            dialog.dismiss()
        if player.sheet:
            player.go(routes.Home())
        show(player)
        player.settle().lay_out()
        legend, before = dict(sofa.legend), state()
        is_choice = isinstance(pad.focus, QAbstractButton | QLineEdit) and pad.focus.isEnabled()
        if legend.get("A") == "Select" and not is_choice:
            faults.append((name, "A"))
        if not set(sofa.badges.values()) <= set(legend):
            faults.append((name, "badge"))
        if "B" in legend and pad.tap("b") and state() == before:
            faults.append((name, "B"))
    assert faults == []


def test_a_lone_joy_con_reaches_the_prompts_buttons_while_it_holds_a_magnet(player, sofa):
    pad = sofa.plug(**JOY_CON)
    visit(player, "magnet_options")
    buttons = player.table.frame.prompt.visible_buttons
    assert [pad.tap("b").focus for _ in buttons] == buttons


def test_x_gives_the_seat_that_has_just_been_made(player, sofa):
    pad = sofa.plug().tap("a")
    for _ in range(2):
        pad.button("New player")
        pad.tap("start")
    pad.tap("x")
    assert [bool(sofa.gamepads.owners.pad_of(seat)) for seat in player.page.seating.seats] == [False, True]


def test_return_with_no_name_goes_on_to_the_pictures(player):
    player.go(routes.Setup(GAMES["dance"])).click("New player")
    player.key(Qt.Key.Key_Return)
    assert (player.household.players.active, player.window.focusWidget().isChecked()) == ([], True)


def test_down_goes_through_the_settings_and_changes_none(player):
    player.go(routes.SimpleSheet.SETTINGS).lay_out()
    player.key(Qt.Key.Key_Right)
    player.lay_out()
    before, reached = player.window.services.settings, set()
    for _ in player.sheet.form.rows:
        player.key(Qt.Key.Key_Down)
        reached.add(player.window.focusWidget().parentWidget())
    assert (player.sheet.spread, reached) == (1, set(player.sheet.form.rows.values()))
    assert player.window.services.settings == before


def test_the_focus_ring_comes_back_after_a_pause(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    pad = sofa.plug().tap("dpright")
    before = pad.focus.spot
    pad.tap("start").tap("b")
    sofa.wait(0.3)
    assert (pad.focus.spot, pad.focus.updatesEnabled()) == (before, True)
