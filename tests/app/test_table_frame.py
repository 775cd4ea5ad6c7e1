"""The board is the window: portraits at their places, one prompt and one pause button."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.ui.scene.items import Caption
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.table.portrait import Portrait
from tests.inspection import in_front
from tests.matches import dance_position
from tests.screens import finished

NAMES = ["Mia", "Leo", "Mum", "Dad", "Gran", "Kit"]
MOVES = {"dance": 37, "waz": 4, "magnets": 3}  # to an ordinary turn


def sit_down(player, game, players):
    player.names = NAMES
    player.sit_down(finished(player, game, players).fork(MOVES[game])).lay_out()
    return player.table.frame


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [3, 6])
def test_an_ordinary_turn_shows_a_dozen_large_words_at_most(launch, game, players):
    player = launch(size=(1920, 1080), reduced_motion=True)
    frame = sit_down(player, game, players)
    widgets = [each for each in in_front(player.window, QLabel | QAbstractButton) if each.text()]
    captions = [each for each in frame.scene.pixmap_items if isinstance(each, Caption) and each.isVisible()]
    texts = [each.text() for each in widgets] + [each.text for each in captions]
    texts += [portrait.standing.detail for portrait in frame.portraits]
    words = [word for word in re.findall(r"[^\W\d]+", " ".join(texts)) if word not in NAMES]
    assert 0 < len(words) <= 12
    assert min(each.font().pixelSize() for each in widgets) >= 24


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "size", [(792, 440), (800, 480), (1024, 768), (1280, 800), (1920, 1080), (472, 760)], ids=str
)
def test_portraits_are_large_and_hide_nothing(launch, game, size):
    player = launch(size=size, reduced_motion=True)
    for players in (3, 4, 6):
        frame = sit_down(player, game, players)
        things = [each.geometry() for each in (*frame.portraits, frame.pause_button)]
        things.append(QRect(frame.prompt.mapTo(frame, frame.prompt.rect().topLeft()), frame.prompt.size()))
        overlaps = [one & other for one, other in combinations(things, 2)]
        spots = [frame.board.mapFromScene(spot.area).boundingRect() for spot in frame.board.spots]
        assert all(frame.rect().contains(thing) for thing in things)
        assert max(min(each.width(), each.height()) for each in overlaps) <= 8  # only edges and shadows
        assert not [spot for spot in spots for thing in things if thing.intersects(spot)]
        assert min(each.height() for each in frame.portraits) >= min(size) / 10


@pytest.mark.parametrize("game", GAMES)
def test_the_board_takes_nearly_the_whole_height(launch, game):
    frame = sit_down(launch(size=(1920, 1080)), game, 6)
    assert frame.board.mapFromScene(BOARD).boundingRect().height() > 0.9 * 1080


@pytest.mark.parametrize("size", [(800, 460), (800, 480), (1024, 640), (1024, 768), (1366, 740)], ids=str)
def test_a_full_hand_hides_no_witch(launch, size):
    player = launch(size=size)
    player.names = NAMES
    player.sit_down(finished(player, "waz", 3).fork(2)).lay_out()
    frame = player.table.frame
    spots = [frame.board.mapFromScene(spot.area).boundingRect() for spot in frame.board.spots]
    assert not [spot for spot in spots for each in frame.portraits if each.geometry().intersects(spot)]


@pytest.mark.parametrize("game", GAMES)
def test_escape_pauses_when_there_is_nothing_to_cancel(player, game):
    sit_down(player, game, 3)
    for is_paused in (True, False):
        player.key(Qt.Key.Key_Escape)
        assert player.session.is_paused == is_paused


def test_escape_pauses_in_the_middle_of_a_move(player):
    player.sit_down(dance_position({3: "red"}, None)).click("Roll")
    player.key(Qt.Key.Key_Escape)
    assert player.session.is_paused


def test_only_the_mover_is_lit(player):
    frame = sit_down(player, "waz", 4)
    assert [each.seat for each in in_front(player.window, Portrait) if each.is_lit] == [frame.awaited_seat]


def test_the_prompts_buttons_and_the_board_keep_their_places_from_turn_to_turn(player):
    player.sit_down(dance_position({3: "red", 20: "blue"}, None))
    before = player.point_of("Roll"), player.board.transform()
    player.click("Roll")
    player.settle().click(player.board.selectable_spots[0])
    assert (player.settle().point_of("Roll"), player.board.transform()) == before


def test_the_pause_menu_undoes_and_hands_a_seat_over(player):
    player.sit_down(dance_position({3: "red", 20: "blue"}, 2))
    moves = len(player.match.moves)
    player.click(player.board.selectable_spots[0])
    player.settle().pause_and("Take it back")
    assert (len(player.settle().match.moves), player.sheet) == (moves, None)
    player.pause_and("Take it back")
    assert player.answer("Close") == "There's no move to take back."
    player.pause_and("Who's playing?")
    player.key(Qt.Key.Key_Escape)
    assert player.session.is_paused
    player.click("Who's playing?")
    for text in ("Edit Light Blue", "Computer", "Computer: hard", "Done"):
        player.click(text)
    assert [seat.bot for seat in player.match.seats] == [None, Level.HARD, None]
    assert player.window.isActiveWindow()


def test_closing_a_notice_leaves_the_keys_with_the_pause_menu(player):
    player.sit_down(dance_position({3: "red"}, None)).click("Pause")
    player.window.notice_bar.set_message("test", "Something is amiss.")
    player.click("Close")
    player.hesitate()
    player.key(Qt.Key.Key_Return)
    assert (player.sheet, player.match.moves) == (None, [])


def test_the_pause_does_not_pile_on_itself_and_follows_the_language(player):
    player.sit_down(dance_position({3: "red"}, None)).pause_and("Settings")
    player.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    player.window.services.preferences.update(language="de")
    player.settle().key(Qt.Key.Key_Escape)
    assert player.mode.pause_text().partition("\n")[0] in player.words()
    player.key(Qt.Key.Key_Escape)
    assert not player.session.is_paused
