"""Finding the way about with a controller, and what happens without one."""

import shutil
import sys

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFileDialog, QListView

from mdapp.app import routes
from mdapp.app.widgets import dialogs
from mdapp.games.catalogue import GAMES
from mdapp.ui.gamepad.navigation import focus_and_scroll_to
from mdapp.ui.table.prompt import PromptAction
from tests.inspection import clipped, controls
from tests.leaks import alive
from tests.matches import RECORDS, example, played_out
from tests.screens import visit
from tests.sofa import DUALSHOCK, SWITCH_PRO, Sofa, Thumbs
from tests.solver import Solver
from tests.travel import KINDS, first_puzzle

WAYS = ("dpup", "dpdown", "dpleft", "dpright")


def test_without_a_controller_nothing_changes(player):
    before = player.picture()
    Sofa(player).wait(0.1)
    assert player.picture() == before


def test_without_sdl_there_is_no_message(player, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "mdapp.ui.gamepad.sdl", None)
    before = player.picture()
    player.window.services.gamepads.start()
    player.wait_until(lambda: "No controllers" in caplog.text)
    assert (player.picture(), player.dialogs()) == (before, [])


def test_the_legend_has_the_labels_of_whatever_was_last_touched(system, player, sofa):
    player.go(routes.Players())
    for model, labels in (({}, ["A", "B", "Menu"]), (DUALSHOCK, ["cross", "circle", "Options"])):
        sofa.plug(**model).tap("dpdown")
        assert [label for label, _ in sofa.legend] == labels
    sofa.plug(**SWITCH_PRO).tap("dpup")
    assert sofa.legend[-1] == ("+", "Settings")
    height = player.page.height()
    player.key(Qt.Key.Key_Tab)
    assert (sofa.legend, player.page.height()) == ([("Space", "Select"), ("Esc", "Back")], height)


@pytest.mark.parametrize(
    "screen",
    ["home", "setup_waz", "night_plan", "journey", "table_waz", "new_player"],
)
def test_the_cross_reaches_every_control(player, sofa, screen):
    pad = sofa.plug()
    visit(player, screen)
    pad.tap("rightshoulder")
    waiting, reached = [pad.focus], {pad.focus}
    for start in waiting:
        for way in WAYS:
            focus_and_scroll_to(start)
            if pad.tap(way).focus not in reached:
                reached.add(pad.focus)
                waiting.append(pad.focus)
    wanted = {each for each in controls(player.window) if each.isEnabled() and each.focusPolicy()}
    assert [each.accessibleName() or each.text() for each in wanted - reached] == []


def test_the_stick_steers_like_the_cross_and_repeats(player, sofa):
    pad = sofa.plug()
    pad.push(0.2, leftx=1)
    assert pad.focus is player.page.boxes["waz"]
    pad.push(0.3)
    assert pad.focus is player.page.boxes["magnets"]


def test_the_shoulders_turn_the_pages_of_a_book(player, sofa):
    pad = sofa.plug()
    player.go(routes.Rules(GAMES["waz"])).lay_out()
    pad.tap("rightshoulder").tap("a").tap("leftshoulder")
    assert player.sheet.spread == 1
    assert ("RB", "Next page") in sofa.legend


def test_a_setting_is_reached_by_direction(player, sofa):
    pad = sofa.plug()
    player.go(routes.SimpleSheet.SETTINGS).lay_out()
    pad.tap("rightshoulder")
    player.lay_out()
    before = player.window.services.settings.volume
    pad.tap("dpdown").tap("dpright")
    assert player.window.services.settings.volume > before


def test_a_message_keeps_the_controller_to_itself(player, sofa):
    pad, answers = sofa.plug(), []
    dialogs.confirm(player.window, "Really?", PromptAction("Yes", lambda: answers.append("yes")))
    player.lay_out()
    for button in ("start", "dpup", "dpdown", "dpright", "x", "y"):
        pad.tap(button)
    assert (player.sheet, pad.focus.text(), sofa.legend) == (None, "Cancel", [("A", "Select"), ("B", "Back")])
    pad.tap("dpleft").tap("a")
    assert (answers, player.dialogs()) == (["yes"], [])


def test_long_rules_scroll(launch):
    player = launch(size=(800, 480), text_scale=2)
    pad = Sofa(player).plug()
    player.go(routes.Rules(GAMES["waz"])).lay_out()
    bar = player.sheet.body.verticalScrollBar()
    pad.tap("dpup").tap("dpdown").tap("dpdown")
    before = bar.value()
    pad.push(0.1, righty=1)
    assert 0 < before < bar.value()


@pytest.mark.parametrize("size", [(792, 440), (472, 760)], ids=str)
def test_a_name_is_typed(player, sofa, size):
    player.window.resize(*size)
    pad = sofa.plug()
    pad.button("Family")
    pad.button("New player")
    pad.tap("a")
    for letter in "Box":
        pad.button(letter)
    assert clipped(player.window) == []
    pad.tap("x").tap("y").button("J")
    pad.tap("start").tap("start")
    assert [seat.name for seat in player.household.players.active] == ["Bo J"]


def test_the_settings_are_changed_and_swap_the_buttons(player, sofa):
    pad = sofa.plug().tap("start")
    for _ in range(4):
        pad.tap("rightshoulder")
    player.lay_out()
    pad.tap("dpdown").tap("dpdown").tap("dpdown").tap("dpright")
    sofa.wait(0.1)
    assert (player.window.services.settings.rumble, max(pad.motor)) == (1, 1)
    pad.tap("dpdown").tap("a")
    assert sofa.legend[:2] == [("B", "Select"), ("A", "Back")]
    pad.tap("a")
    assert player.sheet is None


def test_a_copy_is_saved(player, sofa, tmp_path):
    player.window.services.preferences.update(folder=str(tmp_path))
    player.sit_down(example("waz-first-rounds"))
    pad = sofa.plug().tap("start")
    pad.button("Save a copy…")
    player.activate(player.window.findChild(QFileDialog))
    pad.tap("a")
    assert (tmp_path / "Waz Baraz.mdgame").exists()


def test_a_file_is_picked_from_the_list_without_return_which_renames_it_on_a_mac(player, sofa, tmp_path):
    class Returns(QObject):
        def eventFilter(self, _, event):
            assert not (event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Return)
            return False

    (games := tmp_path / "games").mkdir()
    for name in ("dance-double-shove", "magnets-safe"):
        shutil.copy(RECORDS / f"{name}.json", games)
    player.window.services.preferences.update(folder=str(games))
    pad = sofa.plug()
    player.go(routes.RunAction("open"))
    dialog = player.window.findChild(QFileDialog)
    player.activate(dialog)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    files = dialog.findChild(QListView, "listView")
    files.installEventFilter(Returns(files))
    player.wait_until(lambda: files.model().index(1, 0, files.rootIndex()).data() == "magnets-safe.json")
    files.setFocus()
    pad.tap("dpdown").tap("dpdown").tap("a")
    assert player.await_reading().match.game.key == "magnets"


def test_a_replay_is_wound(player, sofa):
    player.go(routes.Replay(played_out("waz", 3))).settle()
    pad, stops = sofa.plug(), player.mode.analysis.turn_boundaries
    pad.go_to("Next turn")
    pad.tap("dpright").tap("dpright")
    assert player.settle().mode.playback.position == stops[1]
    for chapter in player.mode.analysis.chapters:
        pad.button(f"{chapter.title}. {chapter.sentence}")
        assert player.settle().mode.playback.position == chapter.position
    player.go(routes.Home()).breathe()
    assert alive() == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_is_solved(player, sofa, kind):
    solver = Solver(player, first_puzzle(kind).id, lambda _: sofa.plug())
    assert isinstance(solver.hands, Thumbs)
    assert solver.play().is_solved


def test_the_lesson_speaks_of_sticks(player, sofa):
    pad = sofa.plug()
    player.go(routes.Lesson(GAMES["magnets"]))
    for _ in range(2):
        player.settle()
        pad.tap("a")
    assert any("Use the stick" in words for words in player.settle().words())


def test_a_window_without_the_focus_takes_no_press_and_stops_the_rumble(player, sofa):
    pad = sofa.plug().tap("a")
    pad.tap("x")
    assert pad.motor[-1] > 0
    with player.looking_elsewhere():
        assert pad.motor[-1] == 0
        pad.tap("b").hold("a")
    pad.hold("a", False)
    assert isinstance(player.page.route, routes.Setup)


def test_quitting_stops_the_rumble(player, sofa):
    pad = sofa.plug().tap("a").tap("x")
    player.quit()
    assert pad.motor[0] > pad.motor[-1] == 0
