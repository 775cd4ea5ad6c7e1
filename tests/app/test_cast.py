"""The faces at a table, the light on the player to move, and the camera."""

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import qGray

from mdapp.app import routes
from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Takeoff
from mdapp.storage.records import format_record, parse_record
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene import moments
from tests.films import film, film_the_rest, shot
from tests.matches import against_computers, dance_position, played_out

WRONG_TAKEOFF = Takeoff(space=26, strip=Colour.BLUE)


def expressions(player):
    return [portrait.expression for portrait in player.table.frame.portraits]


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("game", GAMES)
def test_whose_turn_it_is_shows_in_a_picture_160_pixels_wide(player, game, players):
    match = played_out(game, players)
    turns = {played.seat: index for index, played in enumerate(match.history[:40]) if index > 1}
    for index in turns.values():
        frame = player.sit_down(match.fork(index)).table.frame
        small = player.picture().scaledToWidth(160, Qt.TransformationMode.SmoothTransformation)
        shrink, light = 160 / player.window.width(), []
        for portrait in frame.portraits:
            corner = QPointF(portrait.mapTo(player.window, portrait.rect().topLeft()))
            area = QRectF(corner * shrink, portrait.size().toSizeF() * shrink).toRect()
            light.append(
                qGray(
                    small.copy(area).scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixel(0, 0)
                )
            )
        lit = light.pop(player.match.to_move)
        assert lit > 1.6 * max(light)


def test_the_mover_thinks_and_all_eyes_follow_the_witch(player):
    gazes = []
    for space in (7, 25):  # at the right and at the left
        shots = film(
            player,
            dance_position({space: "red", 0: "blue"}, 2),
            MoveWitch(space=space),
            lambda: expressions(player),
        )
        assert shots[0].moods == (Mood.THINKING, Mood.WAITING, Mood.WAITING)
        gazes.append(shots[-2].seen[0].gaze)
    assert gazes[0] == (1, 0)
    assert gazes[1][1] == 1


@pytest.mark.parametrize("is_still", [False, True])
def test_everybody_blinks_now_and_then_but_not_with_reduced_motion(launch, is_still):
    player = launch(reduced_motion=is_still).sit_down(dance_position({7: "red"}, None))
    blinks = []
    for tick in range(70):
        player.table.scene.cast.set_tick(tick)
        blinks.append([each.is_blinking for each in expressions(player)])
    assert [0 < sum(own) <= 3 for own in zip(*blinks, strict=True)] == [not is_still] * 3
    assert max(map(sum, blinks)) <= 1


def test_a_rival_remarks_on_a_gift_until_the_reaction_ends(player, heard):
    match = dance_position({26: "red", 5: "blue"}, 3)
    rivals = against_computers(match, 0)
    rivals._state = match.state
    shots = film(player, rivals, WRONG_TAKEOFF)
    [remark] = {each.remark for each in shots} - {""}
    assert all(each.moods[2] is Mood.SMUG for each in shots if each.remark)
    player.breathe()
    assert heard.count(f"Red: {remark}") == 1


@pytest.mark.parametrize("size", [(800, 480), (1280, 800), (480, 800)])
def test_close_ups_and_remarks_stay_clear_of_the_prompt(launch, size):
    frame = launch(size=size).sit_down(dance_position({26: "red", 5: "blue"}, 3, seats=6)).table.frame
    for seat, close_up in enumerate(frame.players.close_ups):
        frame.players.show_remark(seat, "Heard it, heard it, heard it!")
        prompt = frame.prompt.mapTo(frame, frame.prompt.rect().topLeft()).y() + 10  # its rollers stand out
        assert max(close_up.chin, frame.players.remark.geometry().bottom()) < prompt
        assert frame.rect().contains(frame.players.remark.geometry())


def test_no_rival_repeats_itself_in_a_game_that_is_left_and_resumed(player):
    game, said = simulate_game(GAMES["dance"], [Level.RANDOM] * 3, 1), []
    takeoffs = [index for index, move in enumerate(game.moves) if isinstance(move, Takeoff)]
    metadata = game.metadata
    for index in takeoffs:
        match = parse_record(format_record(game.fork(index, metadata=metadata)), GAMES)
        player.go(routes.Play(match)).session.play(game.moves[index])
        said += {each.remark for each in film_the_rest(player)} - {""}
        metadata = player.match.metadata
    assert len(said) == len(set(said)) > 4


def test_an_impact_freezes_for_50_ms_and_shakes_for_at_most_120(player):
    scene = player.sit_down(dance_position({7: "red"}, None)).table.scene
    before = player.picture()
    scene.animator.play(moments.impact(scene))
    shaking = []
    for _ in range(30):
        player.watch(0.01, 0.01)
        shaking.append(not scene.camera.is_at_rest)
    assert 4 <= shaking.index(True) <= 6
    assert 8 <= sum(shaking) <= 12
    assert player.picture() == before


@pytest.mark.parametrize("interruption", ["skip", "resize", "undo"])
def test_the_camera_comes_back_whatever_interrupts_it(player, interruption):
    player.sit_down(dance_position({26: "red", 5: "blue"}, 3)).session.play(WRONG_TAKEOFF)
    player.watch(1.5)
    assert player.table.scene.camera.zoom > 1
    if interruption == "resize":
        player.window.resize(1000, 700)
        player.lay_out()
    elif interruption == "undo":
        player.table.undo()
    at_rest = shot(player.settle())
    assert at_rest.is_camera_at_rest
    assert not at_rest.close_ups
    spot = player.board.selectable_spots[0]
    assert spot.area.contains(player.board.mapToScene(player.board.hit_rect(spot).center()))
