"""The big moments of Magic Dance, filmed in the real window."""

import pytest

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Takeoff
from mdapp.games.dance.table import layout, sky
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene.items import Caption, Sprite
from tests.films import Picture, film, reactions
from tests.matches import dance_position, dawn_position

TRIPLE = {17: "blue", 20: "red", 13: "light_blue", 6: "blue"}
TAKEOFF = Takeoff(space=26, strip=Colour.BLUE)


@pytest.fixture
def player(launch):
    return launch(size=(800, 480))


def showing(player, kind):
    return [each for each in player.table.scene.pixmap_items if isinstance(each, kind) and each.isVisible()]


def star(player):
    """The art, place and size of the enlarged witch."""
    stars = [each for each in showing(player, Sprite) if "witch" in each.name and not each.parentItem()]
    return stars and (stars[0].name, stars[0].pos(), stars[0].scale())


def test_a_shove_counts_off_every_space_and_says_how_many(player):
    def see():
        return {each.text for each in showing(player, Caption)}, player.sentence

    shots = film(player, dance_position(TRIPLE, 3), MoveWitch(space=17), see)
    texts, sentence = shots[-5].seen
    assert texts == {"7", *map(str, range(14, 21)), "\N{MINUS SIGN}21"}
    assert sentence == "Shove! The witch goes back 21 spaces."
    assert shots[-1].seen[0] == set()


def test_she_tumbles_along_the_path_with_the_camera_back_and_each_bounce_is_bigger(player):
    def see():
        return star(player), sum(each.name == "dance/stone_tinted" for each in showing(player, Sprite))

    shots = film(player, dance_position(TRIPLE, 3), MoveWitch(space=17), see)
    assert 1 < max(each.zoom for each in shots) <= 1.5
    tumbling = [(each.zoom, *each.seen) for each in shots if all(each.seen)]
    assert {zoom for zoom, _, _ in tumbling} == {1}
    sizes = {}
    for _, (_, at, size), count in tumbling:
        assert (at - layout.CENTRES[20 - count]).manhattanLength() < 160
        sizes[count] = size
    assert sizes[5] < sizes[12] < sizes[19]


@pytest.mark.parametrize(
    ("victim", "moods"),
    [("red", [{0: Mood.SMUG, 2: Mood.DISMAYED}]), ("blue", [{0: Mood.DISMAYED}])],
)
def test_the_owner_of_a_shoved_witch_winces_only_while_her_colour_shows(player, victim, moods):
    def is_revealed():
        return any(each.tint for each in showing(player, Sprite) if "witch" in each.name)

    shots = film(player, dance_position({10: "blue", 13: victim}, 3), MoveWitch(space=10), is_revealed)
    assert reactions(shots) == moods
    assert all(each.seen for each in shots if each.close_ups or Mood.DISMAYED in each.moods)


@pytest.mark.parametrize(
    ("colour", "art", "moods"),
    [
        ("blue", "dance/witch_flying_revealed", {0: Mood.DELIGHTED}),
        ("red", "dance/witch_cackling", {0: Mood.DISMAYED, 2: Mood.SMUG}),
    ],
)
def test_a_takeoff_has_a_held_breath_and_then_tells_who_is_pleased(player, colour, art, moods):
    shots = film(player, dance_position({26: colour, 5: "red"}, 3), TAKEOFF, lambda: star(player))
    assert reactions(shots) == [{0: Mood.TENSE}, moods]
    assert list(dict.fromkeys(each.seen[0] for each in shots if each.seen)) == ["dance/witch_flying", art]
    assert not any(each.has_cup for each in shots)
    assert shots[-1].is_camera_at_rest


def test_a_takeoff_that_could_win_is_slow_whichever_witch_it_is(player):
    def breath(colour, home):
        match = dance_position({26: colour, 5: "red"}, 3, home=[home, 0, 0])
        shots = [each for each in film(player, match, TAKEOFF) if each.moods[1] is Mood.TENSE]
        return len(shots), shots[-1].has_cup

    (usual, _), right, wrong = breath("blue", 2), breath("blue", 3), breath("red", 3)
    assert right == wrong
    assert right[1]
    assert right[0] > 1.8 * usual


@pytest.mark.parametrize("move", [MoveWitch(space=26), TAKEOFF], ids=["shove", "takeoff"])
def test_other_secrets_give_the_same_frames_and_sounds_until_a_colour_shows(player, move):
    def see():
        if star(player) and star(player)[0] not in ("dance/witch", "dance/witch_flying"):
            return None
        return Picture(player.picture()), list(sounds)

    sounds, films = [], []
    player.window.services.sound.play = lambda *sound: sounds.append(sound)
    for circle in ({26: "blue", 29: "red", 5: "light_blue"}, {26: "red", 29: "light_blue", 5: "blue"}):
        sounds.clear()
        seen = [each.seen for each in film(player, dance_position(circle, 3), move, see, frame=0.1)]
        films.append(seen[: seen.index(None)])
    assert len(films[0]) > 6
    assert films[0] == films[1]


def test_an_ordinary_move_stays_quiet_and_short(player):
    shots = film(player, dance_position({10: "red"}, 6), MoveWitch(space=10))
    assert len(shots) * 0.02 == pytest.approx(1.12, abs=0.03)
    assert all(each.is_camera_at_rest and not each.close_ups for each in shots)


@pytest.mark.parametrize(
    ("circle", "move"),
    [(TRIPLE, MoveWitch(space=17)), ({26: "red", 5: "blue"}, TAKEOFF)],
    ids=["shove", "takeoff"],
)
def test_with_reduced_motion_a_moment_is_a_few_still_pictures(launch, circle, move):
    player = launch(size=(800, 480), reduced_motion=True)
    shots = film(player, dance_position(circle, 3), move, lambda: star(player))
    assert all(each.is_camera_at_rest for each in shots)
    assert len({str(each.seen) for each in shots}) <= 7
    assert Mood.DISMAYED in reactions(shots)[-1].values()


def test_a_wrong_takeoff_before_dawn_tolls_four_steps_one_by_one(player):
    shots = film(
        player, dawn_position({26: "red"}, 3, left=12), TAKEOFF, lambda: player.table.scene.clock.left
    )
    assert list(dict.fromkeys(each.seen for each in shots)) == [12, 11, 10, 9, 8]
    assert not any(Mood.SMUG in each.moods for each in shots)
    assert "8 steps until dawn." in [spot.name for spot in player.board.spots]


def test_a_team_sees_a_peek_with_no_curtain(player):
    def see():
        return {each.text for each in showing(player, Caption)}, player.table.privacy.is_active

    shots = film(player, dawn_position({26: "red"}, 6, left=30), Peek(at=26), see)
    assert any("Belongs to Red" in texts for texts, _ in (each.seen for each in shots))
    assert not any(each.seen[1] for each in shots)


def test_a_turn_shown_again_gives_no_colour_of_a_team_away(player):
    match = dawn_position({26: "red", 5: "blue"}, 3, left=30)
    events = [*match.fork().play(TAKEOFF), *dawn_position({5: "red"}, 6, left=30).play(Peek(at=5))]
    presenter = player.sit_down(match).table.presenter
    for event in events:
        for _ in presenter.animate(event, is_repeat=True):
            assert not any(each.tint for each in showing(player, Sprite) if "witch" in each.name)
        assert "red" not in str(presenter.narrate(event, is_repeat=True)).lower()


def test_most_steps_of_the_night_repaint_only_the_moon_and_sun_and_leave_no_trace(player):
    scene = player.sit_down(dawn_position({26: "red"}, 3, left=54)).table.scene
    whole = []
    scene.background_changed.connect(lambda: whole.append(scene.clock.left))
    for left in range(53, -1, -1):
        scene.clock.show(left)
        stepped = Picture(player.picture())
        if left % 6 == 0 and left not in whole:
            scene.background_changed.emit()
            whole.pop()
            assert Picture(player.picture()) == stepped
    assert len(whole) == sky.SHADES


@pytest.mark.parametrize(
    ("witch", "left", "detail"),
    [
        ("blue", 1, "You made it on the very last step!"),
        ("blue", 3, "You made it with 2 steps to spare."),
        ("red", 3, "Just 1 witch"),
    ],
)
def test_a_teams_result_says_how_close_it_was(player, witch, left, detail):
    player.sit_down(dawn_position({26: witch}, 3, left=left)).session.play(TAKEOFF)
    result = player.settle().table.presenter.result_text()
    assert result.detail.startswith(detail)
    assert result.is_celebrated == (witch == "blue")
