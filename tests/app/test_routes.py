"""Any page can be built again from its route, and Back leads to where the player came from."""

import re
from collections import Counter

from PySide6.QtGui import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from mdapp.app import routes
from mdapp.app.pages.history.game_list import SavedGameList
from mdapp.games.catalogue import GAMES
from tests.inspection import in_front
from tests.matches import example, match_of
from tests.screens import SCREENS, shelve, visit

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier

# A choice that is half made on a board starts again.
NO_PLACE = {"takeoff", "dawn_takeoff", "curtain", "guess", "cauldron"}
RUNNING = re.compile(r"\d:\d\d|This turn")  # clocks


def place(player):
    """All that can be read and all that was typed, once the page has caught up."""
    player.settle().wait_until(
        lambda: not any(shelf.is_loading for shelf in player.page.findChildren(SavedGameList))
    )
    player.settle().lay_out()
    covered = {player.sentence} if player.has_table and player.curtain.isVisible() else set()
    typed = [field.text() for field in in_front(player.window, QLineEdit)]
    return (
        type(player.page),
        player.sheet and (player.sheet.route or player.window.navigator.top_sheet_route),
        sorted(words for words in set(player.words()) - covered if not RUNNING.search(words)),
        typed,
    )


def resume_after_an_error(player):
    player.window.recover_from_error(ValueError())
    player.answer("Continue")


def test_every_page_keeps_its_place_and_what_was_typed(launch):
    player = launch(reduced_motion=True)
    update, lost = player.window.services.preferences.update, {}
    changes = {
        "language, text size and theme": lambda: (
            update(language="de", text_scale=1.5, high_contrast=True),
            update(language=None, text_scale=1, high_contrast=False),
        ),
        "an error": lambda: resume_after_an_error(player),
    }
    tried = Counter()
    for name in [name for name in SCREENS if name not in NO_PLACE]:
        visit(player, name)
        kind = (type(player.page.route), type(player.sheet), player.has_table and player.match.game)
        tried[kind] += 1
        if player.dialogs() or tried[kind] > 2:  # a dialog waits for its answer, whatever is rebuilt beneath
            continue
        for field in in_front(player.window, QLineEdit)[:1]:
            QTest.keyClicks(field, "Half a n")
        before = place(player)
        for change, make in changes.items():
            make()
            if (after := place(player)) != before:
                lost[name, change] = set(after[2]) ^ set(before[2]) or after
    assert lost == {}


def test_back_retraces_the_way(player):
    shelve(player, example("waz-whole-game"))
    match = player.sit_down(example("waz-first-rounds")).match
    player.key(Key.Key_L, CONTROL)
    player.wait_until(lambda: not player.page.game_list.is_loading)
    player.click("Replay")
    player.key(Key.Key_Right)
    count = player.settle().mode.playback.position
    player.key(Key.Key_G, CONTROL)
    player.key(Key.Key_Escape)
    assert player.mode.playback.position == count > 0
    player.click("Back")
    assert player.page.route == routes.History()
    player.click("Back")
    assert player.match is match


def test_a_lesson_leads_back_to_the_page_that_it_was_started_from(player):
    player.window.menus.actions["learn_waz"].trigger()
    player.leave()
    assert player.page.route == routes.Home()


def test_the_settings_lead_back_to_the_pause(player):
    player.sit_down(match_of("dance"))
    for text in ("Pause", "Settings", "Close"):
        player.click(text)
    assert (player.sheet.title, player.session.is_paused) == ("Paused", True)


def test_a_paused_lesson_does_not_claim_to_be_saved(player):
    player.go(routes.Lesson(GAMES["dance"])).click("Pause")
    assert "If you leave, you'll start the lesson again next time." in player.words()
