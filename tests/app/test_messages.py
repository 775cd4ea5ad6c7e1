"""Message cards are modal, and they and the notices are always shown whole."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent

from mdapp.app import routes
from mdapp.app.widgets import dialogs
from mdapp.ui.table.prompt import PromptAction
from tests.faults import full_disk
from tests.inspection import clipped
from tests.matches import match_of
from tests.screens import visit

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def ask(player, question="Really?"):
    answers = []
    dialogs.confirm(player.window, question, PromptAction("Yes", lambda: answers.append("yes")))
    player.lay_out()
    player.hesitate()
    return answers


@pytest.mark.parametrize("screen", ["message", "notice"])
def test_it_stays_whole_as_the_window_is_resized(player, screen):
    visit(player, screen)
    [holder] = player.dialogs() or [player.window.notice_bar]
    for size in ((800, 480), (480, 800), (1920, 1080), (640, 480)):
        player.window.resize(*size)
        player.lay_out()
        assert holder.message.text() not in clipped(player.window)
        assert holder.message.visibleRegion().boundingRect() == holder.message.rect(), size


def test_a_short_notice_is_one_low_strip(player):
    player.window.notice_bar.set_message("test", "Oh dear.")
    player.lay_out()
    assert player.window.notice_bar.height() < player.window.height() / 10


def test_nothing_reaches_the_table_beneath_a_card(player):
    player.sit_down(match_of("dance"))
    _, roll = player.point_of("Roll")
    moves, focus, answers = len(player.match.moves), player.window.focusWidget(), ask(player)
    player.click(roll)
    for key in (Key.Key_N, Key.Key_P, Key.Key_Comma, Key.Key_O):
        player.key(key, CONTROL)
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_Left, Key.Key_F1):
        player.key(key)
        assert player.window.focusWidget() in player.dialogs()[0].buttons
    assert (player.session.is_paused, player.sheet, len(player.match.moves)) == (True, None, moves)
    player.key(Key.Key_Escape)
    assert (answers, player.session.is_paused, player.window.focusWidget()) == ([], False, focus)


def test_a_key_that_is_being_mashed_answers_no_card(player):
    player.sit_down(match_of("dance")).key(Key.Key_Space)
    dialogs.show_message(player.window, "Oh dear.")
    player.key(Key.Key_Space)
    assert player.dialogs()
    player.hesitate()
    player.key(Key.Key_Space)
    assert not player.dialogs()


@pytest.mark.parametrize("route", [routes.SimpleSheet.KEYS, routes.Go.AGAIN, routes.Players()], ids=str)
def test_what_opens_beneath_a_card_gets_the_focus_only_afterwards(player, route):
    ask(player)
    player.go(route).lay_out()
    assert player.window.focusWidget() is player.button("Cancel")
    player.key(Key.Key_Escape)
    front, focus = player.sheet or player.page, player.window.focusWidget()
    assert front is focus or front.isAncestorOf(focus)
    player.key(Key.Key_Escape)
    assert (player.sheet, player.page.route) == (None, routes.Home())
    assert player.window.focusWidget().isVisible()


def test_a_page_takes_its_questions_with_it(player):
    dialogs.confirm(player.page, "Really?", PromptAction("Yes", pytest.fail))
    player.go(routes.Players()).lay_out()
    assert (player.dialogs(), player.window.is_blocked) == ([], False)


def test_asking_twice_to_quit_asks_once_and_loses_no_message(player):
    player.sit_down(match_of("dance"))
    with full_disk():
        player.click("Roll")
        ask(player.settle())
        player.window.close()
        player.window.close()
        assert len(player.dialogs()) == 2
        player.key(Key.Key_Escape)
    assert player.answer("Cancel") == "Really?"


def test_a_file_waits_until_the_question_is_answered(player, tmp_path):
    answers = ask(player)
    player.open(tmp_path / "gone.mdgame")
    player.answer("Yes")
    player.wait_until(player.dialogs)
    assert (answers, "gone.mdgame" in player.answer("Close")) == (["yes"], True)


def test_a_file_cannot_be_dropped_on_a_card(player, tmp_path):
    def is_welcome():
        file = QMimeData()
        file.setUrls([QUrl.fromLocalFile(tmp_path / "game.mdgame")])
        none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        drag = QDragEnterEvent(QPoint(9, 9), Qt.DropAction.CopyAction, file, *none)
        player.window.dragEnterEvent(drag)
        return drag.isAccepted()

    assert is_welcome()
    ask(player)
    assert not is_welcome()


def test_an_error_beneath_a_card_is_told_once(player):
    ask(player)
    for _ in range(3):
        player.window.recover_from_error(ValueError())
    assert [card.message.text()[:5] for card in player.dialogs()] == ["Reall", "Sorry"]


def test_a_screen_reader_hears_a_message_once(player, heard):
    ask(player)
    player.go(routes.SimpleSheet.SETTINGS).lay_out()
    assert [*heard, *player.words()].count("Really?") == 2  # the announcement, and the label itself
    assert heard.count("Really?") == 1
