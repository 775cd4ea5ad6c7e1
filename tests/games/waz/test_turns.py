"""The short turn, the late guess, the warnings and what the Master can do, through the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from mdapp.games.waz.rules.circle import SPACES
from mdapp.games.waz.rules.moves import EndTurn, Guess, PlayCard
from mdapp.games.waz.rules.state import RoundPhase
from mdapp.games.waz.table import layout
from mdapp.games.waz.table.items import WARNING_COLOUR, CardDimmer, MarkerFrame, ParchmentNote
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene.items import Sprite
from tests.games.waz.table import END, alone, guess, near_start, nearly_solved, play, round_with, seen, shown
from tests.matches import forged


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def sprites(player, name):
    return [sprite for sprite in shown(player, Sprite) if sprite.name == name]


def test_an_ordinary_turn_is_one_click(player):
    player.sit_down(round_with([3, 20])).click(player.spot("Card 5."))
    assert player.settle().sentence.startswith("Red, play a card")
    assert player.table.frame.prompt.current_seat.name == "Red"


def test_the_asker_may_guess_until_the_next_card_is_played(player):
    player.sit_down(round_with([3, 20])).click(player.spot("Card 5."))
    player.settle().click("Light Blue: guess")
    player.key(Qt.Key.Key_Escape)
    player.settle().click("Light Blue: guess")
    for name in ("Cinder", "Tilda"):
        player.click(player.spot(name))
    player.click("That's my guess")
    assert player.match.moves[2:] == [PlayCard(card=5), Guess(witches=(3, 20))]
    assert player.match.view().scores == (0, 5, 0)

    player.sit_down(round_with([3, 20], play(5), END, play(4), END)).click("Red: guess")
    assert player.sentence.startswith("Red, pick 2 witches")


def test_undo_does_not_open_the_last_players_guess(player):
    player.sit_down(round_with([3, 20])).click(player.spot("Card 5."))
    player.settle().key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    player.answer("Take it back")
    assert player.settle().sentence.startswith("Light Blue, play a card")


def test_one_undo_brings_back_a_declined_question(player):
    player.sit_down(near_start([3, 20])).click(player.spot("Card 6."))
    player.settle().click("Skip")
    player.settle().key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert player.settle().sentence.startswith("Light Blue, ask about one witch")


@pytest.mark.parametrize("press", [None, "Continue", "Light Blue: guess"])
def test_a_computer_waits_a_few_seconds_for_that_guess_or_for_a_press(launch, press):
    player = launch(speed=3.0).sit_down(nearly_solved(seats=alone(1)))
    player.session.play(PlayCard(card=7))
    player.watch(4, 0.1)
    assert (player.sentence.startswith("Red is next"), player.match.moves[-1]) == (True, EndTurn())
    player.click(press) if press else player.watch(1.3, 0.1)
    if press == "Light Blue: guess":
        assert player.settle().match.view().phase is RoundPhase.GUESS_OR_END
    else:
        assert not player.sentence.startswith("Red is next")


def test_no_computer_waits_while_a_guess_could_only_be_wild(player):
    player.sit_down(round_with([3, 20], seats=alone(1))).session.play(PlayCard(card=5))
    player.watch(5, 0.1)
    assert player.sentence == "Red is thinking…"


@pytest.mark.parametrize("witches", [[3, 20], [3, 4, 20]])
def test_a_card_lies_face_down_for_each_hidden_witch_and_the_markers_card_is_framed(player, witches):
    player.sit_down(round_with(witches, play(4), END, secrets=len(witches)))
    assert len(sprites(player, "waz/card_back")) == len(witches)
    assert [berth.pos() for berth in shown(player, MarkerFrame)] == [layout.card_centre(4)]


def test_the_table_warns_of_a_card_or_a_guess_that_could_end_the_game(player):
    match = near_start([1, 2])
    assert not sprites(player.sit_down(match), "waz/danger")
    player.sit_down(forged(match, view=replace(match.view(), scores=(20, 0, 0))))
    assert len(sprites(player, "waz/danger")) == len({card for card in match.view().hands[1] if card >= 6})
    assert player.spot("Card 6.").name.endswith("It reaches Start, so the Master wins!")
    player.click("Light Blue: guess")
    assert player.sentence.endswith("Guess wrong, and you lose!")
    assert shown(player, ParchmentNote)[0].lines[1] == "If you're wrong, the Master wins!"


def test_a_barred_guess_says_why(player):
    wrong = {"do": "guess", "witches": [1, 2]}
    player.sit_down(round_with([3, 20], play(3), wrong, play(3), END, patience=True))
    assert player.board.spots[-2].refusal == "You can't guess again until a card reaches Start."
    assert player.table.frame.portraits[1].standing.detail == "Can't guess yet"


def test_a_wrong_guess_looks_wrong_on_every_witch_alike(player):
    guess(player.sit_down(round_with([3, 20])), [3, 4])
    player.table.animator.skip()
    assert [halo.tint for halo in sprites(player, "waz/halo")] == [WARNING_COLOUR] * 2
    assert not sprites(player, "waz/picked")


def test_the_master_can_look_at_his_witches_and_nothing_else_shows_them(player):
    covered, answers, afterwards = [], [], []
    for witches in ([7, 15], [7, 16]):
        player.sit_down(near_start(witches)).click("See your secret witches")
        covered.append(seen(player.settle()))
        answers.append(player.look())
        afterwards.append(seen(player.settle()))
    assert answers == ["Greta (7) and Olga (15)", "Greta (7) and Pippa (16)"]
    assert covered[0] == covered[1]
    assert afterwards[0] == afterwards[1]


def test_the_masters_choice_is_framed_as_secret(player):
    player.sit_down(round_with([3, 20]).fork(1)).click("Pick in secret")
    player.click("Nobody else is looking")
    assert "Secret! Only Blue can look." in player.words()


def test_a_master_among_computers_can_skip_to_the_end_of_the_round(launch):
    player = launch(computers_wait=True).sit_down(round_with([3, 20], seats=alone(0, level="hard")))
    player.click("Skip ahead")
    player.wait_until(lambda: player.watch(0.1, 0.1) or player.table.table.is_fast_forward is False)
    assert player.match.history[-1].events[0].right
    assert "Skip ahead" not in player.sit_down(round_with([3, 20], seats=alone(0, 1))).words()


def test_the_masters_look_can_be_closed_unseen(player):
    player.sit_down(near_start([7, 15])).click("See your secret witches")
    player.settle().click("Done")
    assert player.settle().sentence.startswith("Light Blue, play a card")


def test_the_time_for_a_late_guess_stands_still_under_a_question(player):
    player.sit_down(nearly_solved(seats=alone(1))).session.play(PlayCard(card=7))
    player.watch(5, 0.1)
    player.table.frame.portraits[1].click()
    player.watch(20, 0.1)
    player.click("Done")
    player.watch(1, 0.1)
    assert player.sentence.startswith("Red is next")
    player.watch(1.5, 0.1)
    assert not player.sentence.startswith("Red is next")


@pytest.mark.parametrize(
    ("last", "winner"),
    [([play(10), END, play(9), END, play(8)], 1), ([{"do": "guess", "witches": [2, 12]}], 2)],
    ids=["the Master, on passing Start", "a guesser"],
)
def test_the_ending_lights_only_the_last_answer_and_no_winner_looks_horrified(player, last, winner):
    right, hide = {"do": "guess", "witches": [3, 20]}, {"do": "choose", "witches": [2, 12]}
    match = round_with([3, 20], right, hide, track=6)
    match = forged(match, view=replace(match.view(), scores=(0, 5, 5)))
    for move in round_with([3, 20], right, hide, *last).moves[4:]:
        match.play(move)
    player.sit_down(match)
    dimmed = [dimmer.pos() for dimmer in shown(player, CardDimmer)]
    lit = [space for space in range(SPACES) if layout.card_centre(space) not in dimmed]
    is_horrified = winner == 1 and player.table.scene.master.face.expression.mood is Mood.DISMAYED
    assert (match.winners, lit, is_horrified) == ((winner,), [2, 12], False)
