"""The truth, afterwards."""

import cProfile
import math
import pickle
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform

from mdapp.app import routes
from mdapp.app.modes.replay.labels import MoveLabel
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.waz.rules.circle import SPACES
from mdapp.games.waz.table import layout
from mdapp.games.waz.table.replay import CandidatesChart
from mdapp.storage.records import parse_record
from mdapp.storage.statistics import results_of
from tests.matches import drawn_out, example, played_out
from tests.patience import as_long_as

Key = Qt.Key
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def finished(game):
    return played_out(game, 3, 1, Level.EASY)


def replay(player, match):
    player.sit_down(match).click("Watch the replay")
    return player.mode


@each_game
def test_the_chances_and_the_chapters_arrive_in_the_background(player, monkeypatch, game):
    with monkeypatch.context() as held_up:  # or a quick worker could finish before the page is looked at
        held_up.setattr("mdapp.app.modes.replay.analysis.ReplayAnalysis.start_analysis", lambda *_: None)
        viewer = replay(player, finished(game))
    assert "Looking through the game…" in player.words()
    viewer.analysis.start_analysis(player.window.services.worker)
    player.settle()
    story = viewer.analysis
    assert len(story.chances) == story.move_count
    assert "Looking through the game…" not in player.words()
    player.click("Show chances of winning")
    for position in story.highlight_positions:
        player.click("Next key moment")
        chapter, words = story.all_chapters[position], player.settle().words()
        assert viewer.playback.position == position
        assert {chapter.title, chapter.sentence} <= set(words)
        assert ("Try this turn again" in words) == chapter.is_mistake
        labels = [each for each in story.overlay.marks if isinstance(each, MoveLabel) and each.text]
        assert [each.text for each in labels] == (
            ["Played", "Better"] if chapter.is_mistake else ["Best move"]
        )
        assert not any(a.sceneBoundingRect() & b.sceneBoundingRect() for a, b in combinations(labels, 2))
    player.click("Previous key moment")
    assert player.settle().mode.playback.position == story.highlight_positions[-2]


@each_game
def test_it_steps_seeks_and_plays_to_the_end(player, game):
    match = finished(game)
    viewer = replay(player, match)
    stops = player.settle().mode.analysis.stops
    for key, count in ((Key.Key_Right, stops[1]), (Key.Key_Right, stops[2]), (Key.Key_Left, stops[1])):
        player.key(key)
        assert player.settle().match.moves == match.moves[:count]
    timeline = viewer.playback_bar.timeline
    player.click(timeline.mapTo(player.window, timeline.point_on_rope(0).toPoint()))
    assert player.settle().mode.playback.position == 0
    player.click("Show chances of winning")  # which spreads the moves evenly, with no chapter in the way
    player.click(timeline)
    assert 0.35 < viewer.playback.position / len(match.moves) < 0.65
    player.click("Play")
    assert player.settle().match.summary() == match.summary()
    assert player.curtain.isHidden()


def test_every_witch_shows_her_colour_and_a_wrong_takeoff_is_told(player):
    match = played_out("dance", 3)
    viewer = replay(player, match)
    viewer.playback.seek(60)
    shown = {space: witch.body.tint for space, witch in player.table.scene.circle.items()}
    assert shown == match.fork(60).state.circle
    wrong = next(
        index
        for index, played in enumerate(match.history)
        if getattr(played.events[0], "scorer", played.seat) != played.seat
    )
    viewer.playback.seek(wrong + 1)
    player.settle()
    assert "the wrong witch" in player.sentence


def test_the_candidates_shrink_with_each_answer(player):
    match = example("waz-whole-game")
    viewer, counts = replay(player, match), []
    first_round = next(index for index, move in enumerate(match.moves[2:], 2) if move.do == "choose")
    for count in range(2, first_round):
        viewer.playback.seek(count)
        [scroll] = [each for each in player.table.scene.pixmap_items if isinstance(each, CandidatesChart)]
        counts.append(scroll._known.public_candidates.bit_count())
    assert counts == sorted(counts, reverse=True)
    assert counts[0] == math.comb(20, 3) > counts[-1]


def test_the_chart_is_clear_of_the_marker_and_the_hand():
    marker = QTransform.fromScale(layout.MARKER_SCALE, layout.MARKER_SCALE).mapRect(layout.HAND_CARD)
    others = [marker.translated(layout.marker_position(space)) for space in range(SPACES)]
    others += [card for stacks in range(1, 9) for card in layout.hand_card_rects(stacks)]
    assert not any(map(layout.CHART.intersects, [*others, layout.CAULDRON_AREA]))


def test_each_clump_is_shown_slowly_with_its_field(player):
    match = played_out("magnets", 2, 1, Level.EASY)
    viewer = replay(player, match)
    clump = next(at for at, each in enumerate(match.history) if PickedUp in map(type, each.events))
    viewer.playback.play_move_range(clump, clump + 1)
    scene, slow_frames = player.table.scene, 0
    for _ in as_long_as(lambda: player.table.animator.is_playing):
        player.watch(0.05, 0.05)
        slow_frames += not scene.camera.is_at_rest
        assert scene.lens.isVisible()
        assert not any(legend.isVisible() for legend in scene.lens.legends)
    assert slow_frames > 12
    assert player.sentence.endswith("Each circle shows where a magnet was.")


@each_game
def test_any_moment_can_be_played_on_from_and_does_not_count(player, game):
    match = finished(game)
    replay(player, match).playback.seek(6)
    player.click("More")
    assert "won't count" in player.answer("Play from here")
    assert (player.match.state, player.mode.is_interactive) == (match.fork(6).state, True)
    for move in match.moves[6:]:
        player.match.play(move)
    assert list(results_of(player.match)) == []
    assert len(list(results_of(match))) == 3


def test_an_unfinished_game_is_never_replayed(player):
    player.go(routes.Replay(example("waz-first-rounds")))
    assert "give away its secrets" in player.answer("Close")
    assert player.has_table is False


@each_game
def test_it_tells_a_story_first_and_shows_no_percentage_unasked(player, game):
    viewer = replay(player, finished(game))
    chapters = player.settle().mode.analysis.chapters
    assert 2 <= len(chapters) <= 12
    assert not [words for words in player.words() if "%" in words]
    player.click(f"{chapters[0].title}. {chapters[0].sentence}")
    player.settle()
    assert viewer.playback.position == chapters[0].position
    assert chapters[0].title in player.words()
    assert [each.is_lit for each in viewer.playback_bar.timeline.chapter_buttons][:2] == [True, False]
    timeline = viewer.playback_bar.timeline
    for chapter, button in zip(chapters[:-1], timeline.chapter_buttons, strict=False):
        assert timeline.point_on_rope(chapter.position).x() == pytest.approx(
            button.geometry().center().x(), abs=2
        )


def test_the_chances_stay_on_the_tags_until_they_are_put_away_and_the_board_grows_back(player):
    viewer = replay(player, finished("dance"))
    player.settle().lay_out()
    portraits, size = viewer.frame.portraits, player.board.transform().m11()
    player.click("Show chances of winning")
    assert all(each.accessibleDescription().endswith("33% chance of winning") for each in portraits)
    player.click("Next key moment")
    for _ in as_long_as(lambda: not player.session.is_idle):
        assert all("% chance of winning" in each.accessibleDescription() for each in portraits)
        player.watch(0.1, 0.1)
    assert player.board.transform().m11() < 0.95 * size
    player.click("Show chances of winning")
    player.lay_out()
    assert not [words for words in player.words() if "%" in words]
    assert player.board.transform().m11() >= size


def test_the_rules_and_a_copy_are_one_level_down(player, tmp_path):
    match = finished("dance")
    replay(player, match).playback.seek(len(match.moves))
    player.settle().click("More")
    assert "Play from here" not in player.words()
    player.answer("Save a copy…")
    player.name_file(tmp_path / "copy.mdgame")
    assert parse_record((tmp_path / "copy.mdgame").read_bytes(), GAMES).moves == match.moves
    player.click("More")
    player.answer("Rules")
    assert "Magic Dance" in player.window.navigator.sheet.title


def test_a_game_with_no_mistake_says_so(player):
    replay(player, played_out("dance", 3, 0, Level.EXPERT, witches=1))
    assert "Nobody made a mistake!" in player.settle().words()


def test_a_teams_mistakes_are_nobodys_own(player):
    player.go(routes.Replay(played_out("dance", 3, together="medium"))).settle()
    titles = [each.title for each in player.mode.analysis.chapters if each.is_mistake]
    assert titles == ["The team makes a mistake"] * 3


def test_the_work_of_a_replay_is_in_proportion_to_its_moves(player, monkeypatch):
    """It is counted in calls, with the jobs done here, a portion for each move, and limits to suit."""
    jobs = []
    monkeypatch.setattr(player.window.services.worker, "ask", lambda *request: jobs.append(request))
    monkeypatch.setattr("mdapp.app.modes.replay.worker_tasks.BATCH_SECONDS", 0)
    monkeypatch.setattr("mdapp.app.modes.replay.graph.GRAPH_POINTS", 10)

    def calls_for_each_move(match):
        player.window.navigator.navigate(routes.Replay(match, is_expanded=True))
        with cProfile.Profile() as profile:
            for job, deliver in jobs:
                deliver(pickle.loads(pickle.dumps(job))())
                player.mode.playback_bar.timeline.grab()
        jobs.clear()
        assert player.mode.analysis.is_complete
        assert len(player.mode.analysis.highlight_positions) <= 3 * (3 + 1)  # mistakes and a best move each
        return sum(entry.callcount for entry in profile.getstats()) / len(match.history)

    short, long = drawn_out("dance", 0), drawn_out("dance", 400)
    assert len(long.history) > 2 * len(short.history)
    assert calls_for_each_move(long) < 1.2 * calls_for_each_move(short)
