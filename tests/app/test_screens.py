"""What must hold on every screen: nothing clipped, nothing untranslated, and everything within reach."""

import re

import pytest
from PySide6.QtCore import QCoreApplication, QDate, QLocale, QPoint, Qt, QTranslator
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from mdapp.app.widgets.seat_cards import EmptySeatCard
from mdapp.games.waz.table.words import WITCH_NAMES as WITCHES
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.scene.items import Caption
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.widgets.layout import ancestry
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.panel import Panel
from tests import screens
from tests.inspection import clipped, controls, in_front, restless
from tests.screens import SCREENS, visit

SMALL = (1024, 640)
# Screens of 800x480 either way up, less a window's frame.
SMALLEST, UPRIGHT = (792, 440), (472, 760)
AWKWARD = ["<b>Bo</b>", "R&D", "%1 %n {0}", "مريم", "🧙 Zoë", "../../x"]


class Stretched(QTranslator):
    """A language that is a third longer than English, with a mark at both ends of every text."""

    def translate(self, context, text, disambiguation=None, n=-1):
        if context == "QShortcut":
            return text
        filler = " ~~~~" * (len(text) // 15) or "~" * (len(text) // 4)
        return f"«{text}{filler}»"

    def isEmpty(self):
        return False


@pytest.fixture
def stretched(launch):
    player, translator = launch(size=SMALL, reduced_motion=True), Stretched()
    QCoreApplication.installTranslator(translator)
    player.window.menus.build_menus()
    yield player
    QCoreApplication.removeTranslator(translator)


def on_every_screen(player, find, names=screens.NAMES):
    """What `find` finds, by screen."""
    found = {}
    for name in SCREENS:
        visit(player, name, names)
        if faults := find(player):
            found[name] = faults
    return found


def untranslated(player):
    texts = player.words()
    if player.has_table:
        texts += [each.text for each in player.table.scene.pixmap_items if isinstance(each, Caption)]
    known = "|".join(
        [*WITCHES, *LANGUAGES.values(), r"</?qt>|Ctrl|Shift|Space|PgUp|PgDown|Left|Right|\band\b|[AP]M"]
    )
    dates = [
        QLocale().toString(QDate.currentDate().addDays(-back), form)
        for back in range(8)
        for form in ("dddd", "ddd", "MMMM")
    ]
    known = "|".join([*dates, known])  # which Qt puts into the language
    bare = (re.sub(known, "", re.sub(r"«.*[»…]", "", text, flags=re.DOTALL)) for text in texts)
    return [text for text in bare if re.search("[A-Za-z]{2}", text)]


def test_a_stretched_language_shows_no_clipped_or_untranslated_text(stretched):
    names = [f"Игрок {number}" for number in range(6)]
    assert (
        on_every_screen(stretched, lambda player: clipped(player.window) + untranslated(player), names) == {}
    )


def board_is_covered(player):
    """What lies over the board, or the board itself if it is out of the window or tiny."""
    if not player.has_table:
        return []
    page = player.table.frame
    board = player.board.mapFromScene(BOARD.adjusted(16, 16, -16, -16)).boundingRect()
    panels = [each for each in page.findChildren(Panel) if each.isVisible() and not in_overlay(each)]
    areas = {
        each: each.visibleRegion().boundingRect().translated(each.mapTo(page, QPoint())) for each in panels
    }
    covering = [type(each).__name__ for each, area in areas.items() if area.intersects(board)]
    return covering if page.rect().contains(board) and board.height() >= 60 else ["the board"]


def in_overlay(widget):
    return any(isinstance(each, Overlay) for each in ancestry(widget))


@pytest.mark.parametrize(
    ("size", "language", "text_scale"),
    [
        (SMALLEST, "es", 1.0),
        (SMALLEST, "ja", 1.0),
        (SMALLEST, "de", 2.0),
        (UPRIGHT, "fr", 1.0),
        (UPRIGHT, "ru", 2.0),
    ],
    ids=str,
)
def test_nothing_is_clipped_or_covered_in_a_small_window(launch, size, language, text_scale):
    player = launch(size=size, language=language, text_scale=text_scale, reduced_motion=True)
    faults = on_every_screen(
        player, lambda player: clipped(player.window) + board_is_covered(player) + restless(player)
    )
    assert faults == {}
    assert player.window.size().toTuple() == size


def test_house_rules_take_the_room_that_there_is(launch):
    player = launch(size=(1280, 940))
    player.click("Magic Dance")
    player.click("House rules")
    player.lay_out()
    assert player.sheet.body.verticalScrollBar().maximum() == 0


def test_the_owl_covers_nothing_of_a_lessons_result(launch):
    player = launch(size=SMALL)
    visit(player, "lesson_end")
    assert not player.mode.owl_bar.isVisible()
    assert "Both your witches are home. You're ready for a real game!" in player.words()


def out_of_reach(player):
    """The controls that a finger would miss, a screen reader could not name, or Tab would not come to."""
    window, reached, faults = player.window, set(), []
    everything = controls(window)
    for _ in range(len(everything) + 6):
        player.key(Qt.Key.Key_Tab)
        reached.add(player.window.focusWidget())
    reached_names = {each.accessibleName() for each in reached if each}  # one empty seat stands for all
    for control in everything:
        name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        is_choice = control.isEnabled() and (not isinstance(control, SpotButton) or control.spot.act)
        is_choice = is_choice and not (isinstance(control, EmptySeatCard) and name in reached_names)
        if not name or min(control.width(), control.height()) < 44 or (is_choice and control not in reached):
            faults.append((type(control).__name__, name, control.size().toTuple(), control in reached))
    return faults


def garbled(player):
    labels = [label for label in in_front(player.window, QLabel) if label.text()]
    faults = [label.text() for label in labels if label.textFormat() != Qt.TextFormat.PlainText]
    faults += [widget.toolTip() for widget in in_front(player.window) if "<b>" in widget.toolTip()]
    buttons = [control for control in controls(player.window) if hasattr(control, "shortcut")]
    return faults + [button.text() for button in buttons if "R&D" in button.text()]


def test_names_stay_text_and_every_control_is_large_named_and_reached_by_tab(launch, data_folder):
    player, shown = launch(reduced_motion=True), set()

    def look(player):
        shown.update(label.text() for label in in_front(player.window, QLabel))
        return garbled(player) + out_of_reach(player)

    assert on_every_screen(player, look, AWKWARD) == {}
    assert shown >= set(AWKWARD)
    assert all(re.fullmatch(r"[a-z0-9.+-]+", path.name) for path in data_folder.parent.rglob("*"))


def test_the_about_box_carries_the_licences(player):
    visit(player, "about")
    [licences] = in_front(player.window, QPlainTextEdit)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences.toPlainText()
    assert "SIL OPEN FONT LICENSE" in licences.toPlainText()


def test_a_long_caption_shrinks_and_keeps_every_word(player):
    visit(player, "baraz_race")
    words = "Mancano solo 2 punti alla vittoria!"
    whole, fitted = (Caption(player.table.scene, words, 21, widest=widest) for widest in (900, 200))
    assert fitted.text == words
    assert 180 < fitted.bounds().width() < 215 < whole.bounds().width()
