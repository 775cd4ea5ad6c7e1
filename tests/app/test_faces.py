"""The owl, the rivals and the winners blink and show their moods away from the table."""

import pytest
from PySide6.QtGui import QPixmapCache

from mdapp.app.widgets import dialogs, figure
from mdapp.ui.cast.blinker import Blinker
from mdapp.ui.cast.expression import Mood
from mdapp.ui.widgets.blinking_face import BlinkingFace
from tests import screens
from tests.learner import Learner

NAMES = ["Mia", "Leo", "Mum", "Dad", "Gran", "Kit"]


def shown_face(player):
    (face,) = [face for face in player.window.findChildren(BlinkingFace) if face.isVisible()]
    return face


@pytest.fixture
def lively(launch):
    player = launch(reduced_motion=False)
    player.activate(player.window)
    return player


@pytest.fixture
def owl(lively):
    dialogs.show_message(lively.page, "Hoo!")
    lively.breathe()
    return shown_face(lively)


def test_the_owl_shuts_its_eyes_briefly_and_opens_them_again(owl):
    timer, awake = owl.blinker.timer, owl.grab().toImage()
    assert timer.isActive()
    timer.timeout.emit()
    assert (owl.grab().toImage() != awake, timer.interval() < 200) == (True, True)
    timer.timeout.emit()
    assert (owl.grab().toImage(), timer.interval() > 2000) == (awake, True)


def test_blinking_stops_with_open_eyes_while_the_window_lacks_the_focus(lively, owl):
    owl.blinker.timer.timeout.emit()
    with lively.looking_elsewhere():
        assert (owl.blinker.timer.isActive(), owl.blinker.is_blinking) == (False, False)
    assert owl.blinker.timer.isActive()


def test_blinking_stops_while_hidden_or_minimised(lively, owl):
    owl.hide()
    assert not owl.blinker.timer.isActive()
    owl.show()
    assert owl.blinker.timer.isActive()
    lively.window.showMinimized()
    lively.breathe()
    assert not owl.blinker.timer.isActive()


def test_reduce_motion_stops_blinking_at_once(lively, owl):
    for is_reduced in (True, False):
        lively.window.services.preferences.update(reduced_motion=is_reduced)
        assert owl.blinker.timer.isActive() is not is_reduced


@pytest.mark.parametrize("screen", ["lesson_dance", "puzzle_win", "rival", "pause", "setup_dance"])
def test_somebody_blinks(lively, screen):
    screens.visit(lively, screen, NAMES)
    assert any(blinker.timer.isActive() for blinker in lively.window.findChildren(Blinker))


def test_the_teacher_looks_up_at_the_board_and_cheers_an_idea_that_is_done(player):
    learner = Learner(player, "dance")
    owl = learner.tutor.owl_bar.owl
    assert (owl.expression.mood, owl.expression.gaze[1] < 0) == (Mood.WAITING, True)
    for _ in learner.steps():
        if learner.tutor.progress.completed_idea_count:
            break
        learner.click()
    assert owl.expression.mood is Mood.DELIGHTED
    player.wait_until(lambda: owl.expression.mood is Mood.WAITING)


@pytest.mark.parametrize(("screen", "mood"), [("lesson_end", Mood.DELIGHTED), ("ending_duel", Mood.DISMAYED)])
def test_the_teacher_is_proud_and_a_beaten_rival_is_dismayed(player, screen, mood):
    screens.visit(player, screen, NAMES)
    assert shown_face(player).expression.mood is mood


def test_the_winner_laughs_and_the_other_looks_on(player, monkeypatch):
    shown = {}
    monkeypatch.setattr(figure, "paint_head_uncached", lambda *args: shown.update({args[3]: args[4]}))
    QPixmapCache.clear()
    screens.visit(player, "ending_dance", NAMES)
    player.picture()
    QPixmapCache.clear()  # of figures without heads
    (winner,) = player.match.winners
    assert shown.pop(player.match.seats[winner].colour).mood is Mood.DELIGHTED
    assert [(each.mood, each.gaze[0]) for each in shown.values()] == [(Mood.WAITING, 0.6)]
