"""Every lesson, played to its end through the real window by somebody who follows the arrow."""

import math
from random import Random

import pytest
from PySide6.QtCore import Qt

from mdapp.app.modes.live import LiveMode
from mdapp.app.pages.setup import SetupPage
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.games.magnets.table.layout import RING_MM
from mdapp.games.waz.rules.moves import Guess
from mdapp.ui.cast.expression import Mood
from mdapp.ui.contract.lesson import FreeMoveStep, MoveStep
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.targets import AreaTarget
from tests.learner import Learner
from tests.solver import Solver

Key = Qt.Key
each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_following_the_arrow_wins_and_leads_to_set_up(player, data_folder, game):
    learner = Learner(player, game)
    learner.finish()
    assert learner.has_won()
    assert str(load_game_ui(GAMES[game]).lesson.farewell) in player.words()
    assert player.match.metadata.practice
    player.click("Play a real game")
    assert isinstance(player.page, SetupPage)
    assert player.page.game.key == game
    assert not [file for file in data_folder.rglob("*.json") if file.name != "settings.json"]


@each_game
def test_keys_alone_finish_it_and_every_speech_is_announced(player, heard, game):
    learner = Learner(player, game)
    for _ in learner.steps():
        learner.type()
    assert learner.has_won()
    steps = [step for idea in load_game_ui(GAMES[game]).lesson.topics for step in idea.steps]
    speeches = [str(step.words.fill(rival="Flit")) for step in steps if hasattr(step, "words")]
    assert [words for words in heard if words in speeches] == speeches
    player.key(Key.Key_Return)
    assert isinstance(player.page, SetupPage)


@pytest.mark.parametrize("game", ["dance", "waz"])
def test_pressing_the_wrong_things_never_derails_it(player, game):
    learner, whim, refusals = Learner(player, game), Random(1), set()
    troubled = []
    for step in learner.steps():
        if isinstance(step, MoveStep) and step not in troubled and len(player.board.selectable_spots) > 1:
            troubled.append(step)
            for _ in range(4):
                offers = [button for button in player.table.frame.prompt.visible_buttons if button.act]
                wrong = [
                    each for each in (*player.board.selectable_spots, *offers) if each is not learner.target
                ]
                if wrong and learner.step is step and not player.curtain.isVisible():
                    player.click(whim.choice(wrong))
                    player.settle()
                    refusals.add(learner.tutor.progress.correction)
        learner.click()
    assert learner.has_won()
    assert len(refusals - {None}) >= 3


def test_a_wrong_witch_is_refused_with_the_reason(player):
    learner = Learner(player, "dance")
    learner.go_to("A 4!")
    moves = player.match.moves
    player.click(player.spot("Space 25"))
    assert learner.owl == "That witch wouldn't shove anybody. Press the witch at the big arrow!"
    assert learner.tutor.owl_bar.owl.expression.mood is Mood.DISMAYED
    assert player.match.moves == moves
    assert learner.target.name.startswith("Space 27")
    player.click(learner.target)
    assert learner.owl.startswith("A 4!")


@each_game
def test_the_arrow_covers_no_place_of_the_board(player, game):
    learner, covered = Learner(player, game), []
    for _ in learner.steps():
        if isinstance(learner.target, Spot | AreaTarget):
            area = learner.tutor.arrow.area
            covered += [spot.name for spot in player.board.spots if spot.area.intersects(area)]
        learner.click()
    assert covered == []


def test_an_early_guess_is_refused_and_the_right_one_is_taken_in_any_order(player):
    def guess():
        player.click("Guess")
        player.click(player.spot("Kora"))
        player.click(player.spot("Bruna"))
        player.click("That's my guess")
        player.settle()

    learner = Learner(player, "waz")
    learner.go_to("a treat")
    guess()
    assert learner.owl.startswith("That card doesn't reach Start")
    learner.go_to("Now you know enough")
    guess()
    assert learner.has_won()


def test_the_learner_works_the_guess_out_and_gets_the_arrow_only_after_two_misses(player):
    learner = Learner(player, "waz")
    learner.go_to("remember the others")
    learner.go_to("Now you know enough")
    arrows = [learner.target]
    for wrong in ((2, 3), (1, 11)):
        Solver(player.click("Guess")).make(Guess(witches=wrong))
        arrows.append(player.settle().mode.arrow.target)
        assert learner.owl.startswith("Think again")
    assert [arrow is not None for arrow in arrows] == [False, False, True]


def test_a_stone_that_misses_is_given_back(player):
    learner = Learner(player, "magnets")
    for words, right, reason in [
        ("Move your magnet", 60, "Nearly!"),
        ("Magnets pull each other", 0, "Gently!"),
        ("on top of the magnet", -110, "This time we want a clump"),
    ]:
        learner.go_to(words)
        before = player.table.match.view()
        learner.lay(learner.in_ring(right))
        assert learner.owl.startswith(reason)
        assert player.table.match.view() == before
        assert len(player.table.scene.table_sprites) == len(before.table)
    learner.go_to("Now the blue ends")
    learner.lay(learner.in_ring(-60))
    assert learner.owl.startswith("Try again!")
    learner.finish()
    assert learner.has_won()


@pytest.mark.parametrize("degrees", range(0, 360, 90))
def test_the_edges_of_the_rings_lead_to_the_win_too(player, degrees):
    learner, reach = Learner(player, "magnets"), 0.8 * RING_MM
    for step in learner.steps():
        if isinstance(step, FreeMoveStep) and not (
            learner.tutor.progress.correction or "rattle" in learner.owl
        ):
            way = math.radians(degrees)
            learner.lay(learner.in_ring(reach * math.cos(way), reach * math.sin(way)))
        else:
            learner.click()
    assert learner.has_won()


@each_game
def test_the_owl_leaves_most_of_the_window_to_the_board(player, game):
    assert Learner(player, game).tutor.owl_bar.height() < player.window.height() / 6


def test_undo_goes_back_a_step(player):
    learner = Learner(player, "dance")
    learner.go_to("Hee-hee")
    player.pause_and("Take it back")
    assert learner.owl.startswith("A 5! Which witch")
    assert learner.target is None
    learner.finish()
    assert learner.has_won()


@each_game
def test_a_pause_and_a_change_of_language_keep_the_place(player, game):
    learner = Learner(player, game)
    for number, step in enumerate(learner.steps()):
        if number % 5 == 1 and not player.curtain.isVisible():
            table = player.table
            player.click("Pause")
            player.click("Keep playing")
            player.window.services.preferences.update(language="de")
            player.window.services.preferences.update(language="en")
            player.settle()
            assert player.table is not table
            assert learner.step is step
        learner.click()
    assert learner.has_won()


def test_the_seats_stay_as_they_are(player):
    Learner(player, "dance")
    seats = player.match.seats
    player.click(player.table.frame.portraits[1])
    assert "You can't change players in a lesson." in player.words()
    assert (player.match.seats, player.dialogs()) == (seats, [])


@each_game
def test_it_can_be_left_in_the_middle_of_a_move(player, game):
    learner = Learner(player, game)
    learner.click()
    learner.click()
    player.pause_and("Leave the lesson")
    assert isinstance(player.page, SetupPage)
    player.start()
    assert isinstance(player.mode, LiveMode)
