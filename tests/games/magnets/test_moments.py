"""The big moments of Magnetic Chess, watched frame by frame in the real window."""

from typing import NamedTuple

import pytest

from mdapp.app import routes
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.table.items import EmblemItem, MotionArrowItem
from mdapp.games.magnets.table.placement import BREATH_ZOOM
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene.camera import CLOSEST
from tests.games.magnets.table import BAIT, FAR, SPRING, TRAP, lower, lying, played, point, turn
from tests.patience import as_long_as

FRAME = 1 / 60
CLOSE, CLUMP, ORDINARY = (55, 0, 0), (49, 0, 0), (90, 0, 0)
AVALANCHE = (30.4, 16, 160)  # on the crowded table
BREATH = "Hold your breath…"


class Frame(NamedTuple):
    moods: dict
    contender: int | None
    zoom: float
    is_camera_at_rest: bool
    sentence: str
    emblems: list
    has_arrows: bool
    magnets: list


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def watch_move(player):
    scene, frames = player.table.scene, []
    for _ in as_long_as(lambda: player.match.unshown):
        items, cast, camera = scene.pixmap_items, scene.cast, scene.camera
        emblems = [(item.name, item.tint, item.pos()) for item in items if isinstance(item, EmblemItem)]
        has_arrows = any(isinstance(item, MotionArrowItem) for item in items)
        magnets = [sprite.body.pos() for sprite in scene.table_sprites]
        view = camera.zoom, camera.is_at_rest
        frames.append(
            Frame(dict(cast.featured), cast.contender, *view, player.sentence, emblems, has_arrows, magnets)
        )
        player.table.animator.advance(FRAME)
    return frames


def film(player, match, at):
    player.sit_down(match).session.play(Place(at=at))
    return watch_move(player)


def moods(frames):
    """The close-ups in the order in which they came."""
    shown = [frame.moods for frame in frames if frame.moods]
    return [each for each, last in zip(shown, [None, *shown], strict=False) if each != last]


def trapped():
    return played(FAR[0], FAR[1], BAIT, TRAP, FAR[2], seats=3)


def crowded():
    spots = (26.1, 71.7, 3), (-46.5, -62, 205), (-66.2, 22.5, 194), (-30.5, 67.9, 316), (58.7, -29.9, 277)
    return lying(*spots, (-21.7, -7.6, 280))


def test_an_ordinary_placement_is_quiet_and_quick(player):
    frames = film(player, played(BAIT), ORDINARY)
    assert all(frame.is_camera_at_rest and not frame.moods and frame.sentence != BREATH for frame in frames)
    assert len(frames) * FRAME <= 0.74 + 0.22 + 3 * FRAME  # the hand's way in, and out


@pytest.mark.parametrize(
    ("match", "at", "expected", "zoom"),
    [
        (played(BAIT), CLOSE, [{1: Mood.TENSE}, {1: Mood.DELIGHTED}], BREATH_ZOOM),
        (played(BAIT), CLUMP, [{1: Mood.TENSE}, {1: Mood.DISMAYED}], BREATH_ZOOM),
        (crowded(), AVALANCHE, [{0: Mood.TENSE}, {0: Mood.DISMAYED}], CLOSEST),
        (
            trapped(),
            SPRING,
            [{2: Mood.TENSE}, {2: Mood.DISMAYED}, {0: Mood.SMUG, 2: Mood.DISMAYED}],
            BREATH_ZOOM,
        ),
    ],
    ids=["close", "clump", "big clump", "trap"],
)
def test_each_moment_features_its_players_and_gives_the_camera_back(player, match, at, expected, zoom):
    frames = film(player, match, at)
    assert moods(frames) == expected
    assert max(frame.zoom for frame in frames) == pytest.approx(zoom)
    assert frames[-1].is_camera_at_rest
    assert not any(frame.has_arrows or frame.contender is not None for frame in frames)
    assert not any(frame.sentence == BREATH and Mood.TENSE not in frame.moods.values() for frame in frames)


def test_the_wind_up_is_the_same_whether_the_magnet_holds_or_clumps(player):
    holds, clumps = (film(player, played(BAIT), at) for at in (CLOSE, CLUMP))
    release = next(count for count, frame in enumerate(holds) if len(frame.magnets) == 2)
    assert [frame[:-1] for frame in holds[:release]] == [frame[:-1] for frame in clumps[:release]]
    assert holds[release - 1].sentence == BREATH


def test_the_credit_bears_its_players_colour_and_the_flag_stands_on_the_trap(player):
    emblems = {each[:2] for frame in film(player, played(BAIT), CLOSE) for each in frame.emblems}
    assert emblems == {("magnets/rosette", "light_blue")}
    frames = [frame for frame in film(player, trapped(), SPRING) if frame.emblems]
    assert frames[0].emblems == [("magnets/flag", "blue", frames[0].magnets[3])]
    assert frames[0].sentence == "Blue sets a trap, and it works!"


@pytest.mark.parametrize(("at", "mood"), [(ORDINARY, Mood.DELIGHTED), (CLUMP, Mood.DISMAYED)])
def test_a_last_magnet_has_the_cup_at_stake(player, at, mood):
    frames = film(player, played(BAIT, handicap=[0, 9]), at)
    assert moods(frames) == [{1: Mood.TENSE}, {1: mood}]
    assert {frame.contender for frame in frames if frame.moods} == {1}
    assert frames[-1].is_camera_at_rest


@pytest.mark.parametrize(
    ("match", "at"), [(played(BAIT), CLOSE), (crowded(), AVALANCHE), (trapped(), SPRING)]
)
def test_with_reduced_motion_the_faces_tell_it_and_nothing_glides(launch, match, at):
    frames = film(launch(reduced_motion=True), match, at)
    assert all(frame.is_camera_at_rest for frame in frames)
    assert len(moods(frames)) >= 2
    assert sum(now.magnets != last.magnets for now, last in zip(frames[1:], frames, strict=False)) <= 6


@pytest.mark.parametrize(
    ("x", "faces"),
    [(56, [Mood.TENSE, Mood.DELIGHTED]), (50.5, [Mood.TENSE, Mood.DISMAYED]), (35, [Mood.DISMAYED])],
)
def test_a_click_gets_its_wind_up_first_unless_the_clump_is_certain(player, x, faces):
    player.sit_down(played(BAIT)).click(point(player, x, 0))
    assert moods(watch_move(player)) == [{1: mood} for mood in faces]


def test_a_clump_while_steering_has_no_wind_up_and_the_camera_waits_for_it(player):
    lower(player.sit_down(played(BAIT)), 58, 0)
    player.point_at(point(player, 35, 0))
    for _ in as_long_as(lambda: turn(player)):
        assert player.table.scene.camera.is_at_rest
        player.table.animator.advance(FRAME)
    frames = watch_move(player)
    assert moods(frames) == [{1: Mood.DISMAYED}]
    assert BREATH not in {frame.sentence for frame in frames}


@pytest.mark.parametrize("frames", [30, 60, 90, 120, 150])
def test_a_click_cuts_a_moment_short_and_leaves_nothing_behind(player, frames):
    player.sit_down(trapped()).session.play(Place(at=SPRING))
    player.watch(frames * FRAME)
    player.table.animator.skip()
    scene = player.table.scene
    assert (player.match.unshown, scene.camera.zoom, scene.temporary_items) == ([], 1, [])


def test_the_replay_circles_the_magnets_of_a_clump(player):
    match = played(BAIT, CLUMP, FAR[0], FAR[1], FAR[2], ORDINARY, BAIT, handicap=[6, 6])
    player.go(routes.Replay(match, 2))
    assert sum(isinstance(item, MotionArrowItem) for item in player.table.scene.pixmap_items) == 2


def test_clicks_that_hurry_a_move_place_no_magnet_afterwards(player):
    player.sit_down(played(BAIT)).session.play(Place(at=CLOSE))
    for _ in range(4):
        player.hesitate()
        player.click(point(player, -60, 40))
        player.settle()
    assert len(player.match.moves) == 2
