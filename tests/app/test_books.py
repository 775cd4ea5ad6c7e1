"""The settings, the rules and the help, which are open books."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mdapp.app import routes
from mdapp.games.catalogue import GAMES, load_game_ui
from tests.app.test_slips import stroke
from tests.inspection import clipped

Key, Phase = Qt.Key, Qt.ScrollPhase
SETTINGS, RULES = routes.SimpleSheet.SETTINGS, routes.Rules(GAMES["dance"])


@pytest.mark.parametrize("size", [(800, 480), (1280, 800)], ids=str)
def test_no_spread_needs_scrolling(launch, size):
    player = launch(size=size)
    for route in (SETTINGS, routes.SimpleSheet.KEYS, *map(routes.Rules, GAMES.values())):
        book = player.go(route).sheet
        for spread in range(book.count):
            book.turn_to(spread)
            player.lay_out()
            assert (book.body.verticalScrollBar().maximum(), clipped(player.window)) == (0, []), (
                route,
                spread,
            )


@pytest.mark.parametrize(("size", "text"), [((1280, 800), 1), ((800, 480), 1), ((480, 800), 2)], ids=str)
def test_a_language_stays_under_the_pointer_and_keeps_the_focus(launch, size, text):
    player = launch(size=size, text_scale=text).go(SETTINGS)
    player.click("Display")
    player.click("Deutsch")
    player.lay_out()
    assert player.window.focusWidget().text() == "Deutsch"
    player.hesitate()
    _, point = player.point_of("Français")
    player.click(point)
    player.lay_out()
    assert player.window.childAt(point) is player.window.focusWidget() is player.button("Français")
    assert player.sheet.title == "Réglages"


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 800), (800, 480), (480, 800)], ids=str)
def test_the_slider_of_the_text_size_keeps_its_height_and_the_focus(launch, size):
    player = launch(size=size).go(SETTINGS)
    player.click("Display")
    row = player.sheet.form.rows["text_scale"]
    bar = player.sheet.body.verticalScrollBar()
    for answer in ("125%", "150%", "200%"):
        _, before = player.point_of(row.slider)
        player.choose(row, answer)
        player.lay_out()
        assert row.slider.hasFocus()
        is_level = 0 <= row.slider.mapFrom(player.window, before).y() < row.slider.height()
        assert is_level or 0 < bar.value() == bar.maximum(), answer


def test_a_book_stays_open_at_its_page_beneath_another(player):
    player.go(SETTINGS).click("More")
    player.click("About")
    player.click("Close")
    assert "Open the log" in player.words()


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_reader_gets_every_rule(player, heard, game):
    player.go(routes.Rules(GAMES[game])).breathe()
    for _ in range(player.sheet.count):
        player.key(Key.Key_Right)
        player.breathe()
    for section in load_game_ui(GAMES[game]).rulebook(None):
        assert sum(f"{section.title}. {section.text}" in words for words in heard) == 1


def test_keys_and_swipes_turn_the_pages(player):
    book, spreads = player.go(RULES).sheet, []
    player.lay_out()
    for key in (Key.Key_Left, Key.Key_PageDown, Key.Key_Space, *[Key.Key_Right] * 4, Key.Key_PageUp):
        player.key(key)
        player.lay_out()
        spreads.append(book.spread)
    for way in (200, -200, 20):
        stroke(player, book.book, QPoint(way, 0), QTest.createTouchDevice())
        spreads.append(book.spread)
    assert spreads == [0, 1, 2, 3, 4, 5, 5, 4, 3, 4, 4]


@pytest.mark.parametrize(
    ("phases", "spread"),
    [([Phase.NoScrollPhase] * 2, 2), ([Phase.ScrollBegin, Phase.ScrollUpdate, Phase.ScrollMomentum], 1)],
)
def test_a_notch_of_the_wheel_or_a_stroke_of_a_trackpad_turns_one_page(player, phases, spread):
    player.go(RULES).lay_out()
    at, none = QPointF(300, 300), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    for phase in phases:
        QApplication.sendEvent(
            player.sheet, QWheelEvent(at, at, QPoint(), QPoint(0, -120), *none, phase, False)
        )
    assert player.sheet.spread == spread
