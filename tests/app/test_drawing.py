"""Art that is drawn between events and on other threads ends as the same picture, and hides what it must."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from mdapp.app import routes
from mdapp.app.page_stack import PageFadeOverlay
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch
from mdapp.ui.resources import RESOURCES
from mdapp.ui.style import art, theme
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.table.secret_display import CURTAIN_COLOUR
from tests.films import Picture
from tests.matches import dance_position, example, match_of, played_out
from tests.patience import as_long_as
from tests.screens import visit


@pytest.fixture
def queue(player, monkeypatch):
    QPixmapCache.clear()
    monkeypatch.setattr(raster_queue(), "is_deferring", True)
    yield raster_queue()
    player.wait_until(lambda: not raster_queue().is_busy)


def drawn(player, queue):
    """The window once it has got all the art that it asks for."""
    for _ in as_long_as(lambda: True):  # painting may ask for more, such as art that has left the cache
        player.wait_until(lambda: not queue.is_busy)
        picture = player.picture()
        if not queue.is_busy:
            break
    return picture


@pytest.mark.parametrize("name", ["table_dance", "table_waz", "table_magnets", "journey", "setup_dance"])
def test_a_page_ends_as_it_would_have_been_drawn_at_once(player, queue, name):
    visit(player, name)
    later = drawn(player, queue)
    QPixmapCache.clear()
    queue.is_deferring = False
    visit(player, name)
    assert Picture(player.picture()) == Picture(later)


def test_opening_a_table_draws_no_art_in_place(player, queue, monkeypatch):
    painted = []
    monkeypatch.setattr(art, "paint", lambda _painter, name, *_, **__: painted.append(name))
    player.go(routes.Play(example("waz-first-rounds")))
    assert painted == []
    player.wait_until(lambda: not queue.is_busy)
    assert "waz/witch_20" in painted


@pytest.mark.parametrize("still", [False, True])
def test_the_old_page_stays_until_the_new_one_is_drawn(player, queue, still):
    player.window.services.preferences.update(reduced_motion=still)
    home = drawn(player, queue).pixelColor(640, 300)
    player.go(routes.Play(example("waz-first-rounds")))
    assert queue.is_busy
    assert player.window.grab().toImage().pixelColor(640, 300) == home
    player.wait_until(lambda: not player.window.findChildren(PageFadeOverlay))
    assert drawn(player, queue).pixelColor(640, 300) != home


def test_a_click_on_the_old_picture_does_not_reach_the_new_page(player, queue):
    player.go(routes.Play(dance_position({10: "blue", 13: "red"}, 3)))
    _, point = player.point_of(player.spot("Space 11"))
    assert isinstance(player.window.childAt(point), PageFadeOverlay)
    player.wait_until(lambda: not player.window.findChildren(PageFadeOverlay))
    player.hesitate()
    player.click(point)
    assert player.match.moves[-1] == MoveWitch(space=10)


def test_the_curtain_hides_the_table_before_its_folds_are_drawn(player, queue):
    player.sit_down(example("waz-first-rounds").fork(1))
    drawn(player, queue)
    player.table.frame.prompt.visible_buttons[0].click()
    assert player.curtain.grab().toImage().pixelColor(100, 400) == QColor(CURTAIN_COLOUR)


def test_a_table_is_stretched_while_it_is_drawn_for_a_new_size(player, queue):
    player.sit_down(example("waz-first-rounds"))
    drawn(player, queue)
    card = player.table.scene.cards[1]
    before = card.pixmap().width()
    player.window.resize(1600, 1000)
    assert card.pixmap().width() == before
    drawn(player, queue)
    assert card.pixmap().width() > before


def test_a_board_that_shrinks_lays_nothing_bare(player, queue):
    player.sit_down(dance_position({10: "blue"}, 3))
    drawn(player, queue)
    board = player.board
    board.fit_board(board.rect().adjusted(200, 200, -200, -200))
    assert board.grab().toImage().pixelColor(board.width() // 2, 120) != QColor(theme.NIGHT)


@pytest.mark.parametrize("game", GAMES)
def test_leaving_a_table_that_is_still_being_drawn_drops_its_art(player, queue, game):
    match = example("waz-first-rounds") if game == "waz" else played_out(game, 3).fork(6)
    scene = player.go(routes.Play(match)).table.scene
    player.go(routes.Home())
    assert not scene.pixmap_items
    player.breathe()
    player.wait_until(lambda: not queue.is_busy)  # a job for a deleted item would raise


def test_a_shove_finds_its_large_witches_drawn(player, queue, monkeypatch):
    scene = player.sit_down(dance_position({10: "blue", 13: "red"}, 3)).table.scene
    player.wait_until(
        lambda: sum("flying_revealed" in key for key in scene.precached) == len(scene.view.waiting)
    )
    QPixmapCache.clear()
    painted = []
    monkeypatch.setattr(art, "paint", lambda _painter, name, *_, **__: painted.append(name))
    player.session.play(MoveWitch(space=10))
    player.settle()
    assert "dance/witch_revealed" in painted
    assert "dance/witch_dizzy" not in painted


def test_every_file_gives_its_view_box_in_its_head(qapp):
    for file in (RESOURCES / "art").rglob("*.svg"):
        name = file.relative_to(RESOURCES / "art").with_suffix("").as_posix()
        assert art.view_box(name) == QSvgRenderer(str(file)).viewBoxF(), name


class PaintLog(QObject):
    """Notes where a widget is each time it is painted."""

    def __init__(self, widget):
        super().__init__(widget)
        self.places = set()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.places.add(watched.geometry().getRect())
        return False


def test_no_frame_shows_a_layout_half_done(player):
    prompt = player.sit_down(match_of("dance")).table.frame.prompt
    player.picture()
    log = PaintLog(prompt.sentence)
    prompt.set_content("A sentence that has no button beside it.")
    player.lay_out()
    assert log.places == {prompt.sentence.geometry().getRect()}
