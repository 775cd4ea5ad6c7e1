"""The toys on the boards, through the real window."""

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from mdapp.ui.audio.takes import takes_of
from mdapp.ui.scene.spots import Spot
from tests import screens
from tests.games.magnets.table import lying, point
from tests.matches import match_of
from tests.monkey import looks
from tests.sofa import Sofa

GAMES = ("dance", "waz", "magnets")


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


@pytest.fixture
def sounds(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.window.services.sound, "play", lambda name, *_, **__: heard.append(name))
    return heard


def sit_down(player, game):
    screens.visit(player, f"table_{game}")
    return player.settle().table.scene.toy_sprites


def place_of(player, sprite):
    """The moon's middle is behind the cat."""
    at = sprite.toy.at + QPointF(35 if sprite.toy.name == "moon" else 0, 0)
    return player.board.mapTo(player.window, player.board.mapFromScene(at))


def click(player, sprite):
    player.hesitate()
    player.click(place_of(player, sprite))


def tap(player, sprite):
    player.hesitate()
    finger = QTest.touchEvent(player.window.windowHandle(), QTest.createTouchDevice(), False)
    finger.press(0, place_of(player, sprite)).commit()
    finger.release(0, place_of(player, sprite)).commit()
    player.breathe()


@pytest.mark.parametrize("poke", [click, tap])
@pytest.mark.parametrize("game", GAMES)
def test_a_toy_sounds_moves_and_comes_to_rest_and_the_game_is_as_it_was(player, sounds, game, poke):
    toys = sit_down(player, game)
    before = looks(toys), player.match.state, player.sentence
    for sprite in toys:
        sounds.clear()
        poke(player, sprite)
        poke(player, sprite)
        assert sounds == [sprite.toy.sound] * 2
        assert takes_of(sprite.toy.sound)
        player.watch(0.1)
        assert looks(toys) != before[0]
        player.watch(4)
        assert (looks(toys), player.match.state, player.sentence) == before
        assert not player.table.animator.needs_frames


def test_with_reduced_motion_a_toy_only_sounds(player, sounds):
    player.window.services.preferences.update(reduced_motion=True)
    toys = sit_down(player, "dance")
    before = looks(toys)
    click(player, toys[0])
    assert (sounds[-1], looks(toys)) == ("meow", before)


def test_a_poke_still_skips_an_animation(player, sounds):
    player.sit_down(match_of("dance"))
    player.key(Qt.Key.Key_Space)
    assert player.table.animator.is_playing
    cat = player.table.scene.toy_sprites[0]
    skips = []
    player.board.pressed_without_choice.connect(lambda: skips.append(cat.is_moving))
    click(player, cat)
    assert skips == [False]  # before the poke, which would be skipped too
    assert "meow" in sounds


def test_a_choice_comes_before_a_toy(player, sounds):
    cat, chosen = sit_down(player, "dance")[0], []
    player.board.set_spots([Spot("", cat.sceneBoundingRect(), lambda: chosen.append(True))])
    click(player, cat)
    assert chosen
    assert "meow" not in sounds


def test_a_tap_on_a_toy_leaves_a_lowered_magnet_as_it_is(player, sounds):
    player.sit_down(lying())
    hand = player.table.presenter.hand
    player.point_at(point(player, 10, 10))
    player.key_down(Qt.Key.Key_Space)
    before = hand.cursor_position
    tap(player, player.table.scene.toy_sprites[2])
    assert (hand.is_pressing, hand.cursor_position, sounds[-1]) == (True, before, "squeak")
    assert not player.match.moves


def test_a_toy_inside_the_string_takes_no_press(player, sounds):
    player.sit_down(lying())
    mouse = player.table.scene.toy_sprites[2]
    mouse.toy = mouse.toy._replace(at=QPointF(0, 100))
    click(player, mouse)
    player.settle()
    assert len(player.match.moves) == 1
    assert "squeak" not in sounds


@pytest.mark.parametrize("game", GAMES)
def test_a_key_and_a_stick_poke_the_toys_in_turn_and_keep_the_focus(player, sounds, game):
    toys, sofa = sit_down(player, game), Sofa(player)
    pad, focus = sofa.plug(), player.window.focusWidget()
    sounds.clear()
    player.key(Qt.Key.Key_T)
    pad.tap("leftstick").tap("rightstick")
    player.key(Qt.Key.Key_T)
    assert sounds == [sprite.toy.sound for sprite in (*toys, toys[0])]
    assert player.window.focusWidget() is focus


def test_nothing_is_poked_behind_the_curtain(player, sounds):
    screens.visit(player, "curtain")
    sounds.clear()
    player.key(Qt.Key.Key_T)
    assert not sounds


@pytest.mark.parametrize("size", [(1280, 800), (1280, 720)])
@pytest.mark.parametrize("game", GAMES)
def test_the_toys_are_in_the_open_for_any_number_of_players(launch, game, size):
    player = launch(size=size, reduced_motion=True)
    player.names = screens.NAMES
    for count in range(3 if game == "waz" else 2, 7):
        player.sit_down(screens.finished(player, game, count).fork(0)).lay_out()
        frame = player.table.frame
        covers = [
            part.geometry() for part in (*frame.portraits, frame.pause_button, frame.prompt.parentWidget())
        ]
        for sprite in frame.scene.toy_sprites:
            middle = frame.board.mapFromScene(
                QRectF(-16, -16, 32, 32).translated(sprite.toy.at)
            ).boundingRect()
            assert frame.rect().contains(middle), (count, sprite.toy.name)
            assert not any(map(middle.intersects, covers)), (count, sprite.toy.name)
            assert not frame.scene.is_in_play(sprite.toy.at), (count, sprite.toy.name)
