"""Each line of the rules of Waz Baraz."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import seen_by
from mdapp.games.waz.notes import current_round_entries
from mdapp.games.waz.rules import circle, turn
from mdapp.games.waz.rules.events import ClueGiven, Guessed, PrivateAnswer, PrivateQuestionAsked
from mdapp.games.waz.rules.moves import Ask, Deal, EndTurn, Guess, PickSecrets, PlayCard
from mdapp.games.waz.rules.play import WRONG_PHASE_MESSAGES
from mdapp.games.waz.rules.state import RoundPhase
from mdapp.storage.files import BadFileError
from tests.matches import forged, match_of

HANDS = ((), (3, 4, 5, 6, 10), (3, 4, 5, 7, 9), (6, 7, 8, 9, 10))
RIGHT, WRONG = Guess(witches=(17, 5)), Guess(witches=(5, 18))


def begun(chosen=(5, 17), options=None, **view):
    match = match_of("waz", 4, **(options or {}))
    match.play(Deal(marker=8, hands=HANDS))
    match.play(PickSecrets(witches=chosen))
    return forged(match, view=replace(match.view(), **view))


def refusal(match, move):
    with pytest.raises(IllegalMoveError) as refused:
        match.play(move)
    return refused.value.reason


def test_the_movement_cards():
    assert Counter(circle.DECK) == {3: 2, 4: 2, 5: 2, 6: 3, 7: 3, 8: 2, 9: 2, 10: 2}


def test_three_players_at_least():
    with pytest.raises(BadFileError, match="for 3 to 6 players, not 2"):
        match_of("waz", 2)


@pytest.mark.parametrize(("players", "size"), [(3, 8), (4, 5), (5, 4), (6, 3)])
def test_the_deal(players, size):
    match = match_of("waz", players)
    match.play(match.chance_move(Random(players)))
    view = match.view()
    assert [len(hand) for hand in view.hands] == [0] + [size] * (players - 1)
    assert (view.marker_at, view.master, match.to_move) == (0, 0, 0)


def test_a_deal_must_come_from_the_box():
    match = match_of("waz", 4)
    assert refusal(match, Deal(marker=3, hands=HANDS)) == turn.BAD_DECK
    assert refusal(match, Deal(marker=8, hands=HANDS[::-1])) == turn.BAD_HANDS.fill(5)
    assert refusal(match, PickSecrets(witches=(1, 2))) == WRONG_PHASE_MESSAGES[RoundPhase.DEAL]


@pytest.mark.parametrize(
    ("secrets", "witches"), [(2, (1,)), (2, (1, 1)), (2, (1, 2, 3)), (3, (1, 2)), (3, (1, 2, 2))]
)
def test_the_master_chooses_two_different_witches_or_three(secrets, witches):
    with pytest.raises(IllegalMoveError):
        begun(witches, {"secrets": secrets})


def test_play_starts_left_of_the_master_who_has_no_turns():
    match, movers = begun(), []
    for card in (3, 3, 6, 4):
        movers.append(match.to_move)
        match.play(PlayCard(card=card))
        match.play(EndTurn())
    assert movers == [1, 2, 3, 1]


@pytest.mark.parametrize(("witch", "waz"), [(4, False), (5, True), (8, True), (9, False)])
def test_the_portion_lies_strictly_between_the_cards(witch, waz):
    match = begun((witch, 20), marker_at=4)
    assert ClueGiven((5, 6, 7, 8), waz) in seen_by(None, match.play(PlayCard(card=5)))
    assert match.summary()["waz"] is waz


def test_the_card_becomes_the_marker_and_the_marker_goes_into_the_hand():
    match = begun(marker_at=4)
    match.play(PlayCard(card=5))
    assert (match.summary()["marker"], match.summary()["hands"][1]) == (
        {"at": 9, "card": 5},
        [3, 4, 6, 8, 10],
    )


def test_one_card_a_turn_and_from_the_hand():
    match = begun()
    assert refusal(match, PlayCard(card=9)) == turn.NOT_IN_HAND
    assert refusal(match, EndTurn()) == WRONG_PHASE_MESSAGES[RoundPhase.PLAY]
    match.play(PlayCard(card=3))
    assert refusal(match, PlayCard(card=4)) == WRONG_PHASE_MESSAGES[RoundPhase.GUESS_OR_END]


@pytest.mark.parametrize(
    ("start", "points", "asks"), [(0, 0, False), (15, 0, False), (16, 1, True), (17, 1, False)]
)
def test_reaching_the_start_is_a_lap_and_landing_on_it_allows_a_question(start, points, asks):
    match = begun(marker_at=start)
    match.play(PlayCard(card=5))
    assert (match.summary()["scores"], match.view().phase is RoundPhase.ASK) == ([points, 0, 0, 0], asks)


def test_a_portion_runs_round_the_start_card():
    assert circle.jumped_witches(19, 5) == (20, 1, 2)


@pytest.mark.parametrize(("witch", "chosen"), [(5, True), (6, False)])
def test_all_hear_the_question_and_only_the_asker_the_answer(witch, chosen):
    match = begun(marker_at=16)
    match.play(PlayCard(card=5))
    assert refusal(match, RIGHT) == refusal(match, EndTurn()) == WRONG_PHASE_MESSAGES[RoundPhase.ASK]
    events = match.play(Ask(witch=witch))
    assert seen_by(1, events) == (PrivateQuestionAsked(1, witch), PrivateAnswer(1, witch, chosen))
    assert seen_by(2, events) == (PrivateQuestionAsked(1, witch),)


def test_the_question_may_be_declined_and_a_guess_may_follow():
    match = begun(marker_at=16)
    match.play(PlayCard(card=5))
    assert match.play(Ask(witch=None)) == ()
    match.play(RIGHT)
    assert match.view().master == 1


def test_a_right_guess_scores_five_and_changes_the_master():
    match = begun(turn=2, marker_at=4)
    match.play(PlayCard(card=3))
    hand = match.summary()["hands"][2]
    match.play(RIGHT)
    summary = match.summary()
    assert (summary["scores"], summary["master"], summary["to_move"], summary["waz"]) == (
        [0, 0, 5, 0],
        2,
        2,
        None,
    )
    assert (summary["hands"][0], summary["hands"][2], summary["marker"]) == (hand, [], {"at": 0, "card": 3})
    assert refusal(match, PlayCard(card=3)) == WRONG_PHASE_MESSAGES[RoundPhase.CHOOSE]
    match.play(PickSecrets(witches=(1, 2)))
    assert match.to_move == 3


def test_a_wrong_guess_gives_the_master_two_and_does_not_say_which_part_was_wrong():
    near, far = begun((5, 17)), begun((1, 2))
    assert near.play(WRONG) == far.play(WRONG)
    assert near.summary()["scores"] == [2, 0, 0, 0]


def test_after_a_wrong_guess_the_card_is_still_played_and_that_ends_the_turn():
    match = begun()
    match.play(WRONG)
    assert (match.to_move, refusal(match, RIGHT)) == (1, turn.ONE_GUESS)
    match.play(PlayCard(card=3))
    assert (match.to_move, match.view().can_guess) == (2, True)


def test_a_wrong_guess_after_the_card_ends_the_turn():
    match = begun()
    match.play(PlayCard(card=3))
    match.play(WRONG)
    assert match.to_move == 2


@pytest.mark.parametrize(
    ("move", "scores", "winner"),
    [(PlayCard(card=5), (20, 0, 0, 0), 0), (WRONG, (20, 0, 0, 0), 0), (RIGHT, (0, 18, 0, 0), 1)],
)
def test_twenty_one_points_win_at_once_even_in_the_middle_of_a_turn(move, scores, winner):
    match = begun(scores=scores, marker_at=16)
    match.play(move)
    assert (match.winners, match.to_move, max(match.summary()["scores"])) == ((winner,), None, 21)


def test_twenty_points_do_not():
    match = begun(scores=(0, 15, 0, 0))
    match.play(RIGHT)
    assert not match.is_over


def test_the_table_shows_the_latest_answer_only():
    match = begun()
    for move in (PlayCard(card=6), WRONG, PlayCard(card=3)):
        match.play(move)
    assert match.view().last_clue == ClueGiven((7, 8), False)


def test_house_rule_notebook_keeps_the_rounds_answers():
    match = begun(options={"notebook": True})
    for move in (PlayCard(card=3), WRONG):
        match.play(move)
    assert current_round_entries(match.events) == [ClueGiven((1, 2), False), Guessed(1, (5, 18), False)]
    match.play(RIGHT)
    assert current_round_entries(match.events) == []


def test_house_rule_short_track():
    match = begun(options={"track": 5})
    match.play(RIGHT)
    assert match.winners == (1,)


def test_house_rule_patience_bars_a_guess_until_the_next_lap():
    match = begun(options={"patience": True})
    for move in (WRONG, PlayCard(card=3), PlayCard(card=3), EndTurn(), PlayCard(card=6), EndTurn()):
        match.play(move)
    assert refusal(match, RIGHT) == turn.BARRED
    match.play(PlayCard(card=10))
    match.play(RIGHT)
    assert match.view().master == 1


def test_house_rule_permanent_master():
    match = begun(options={"permanent_master": True})
    match.play(RIGHT)
    assert (match.view().master, match.to_move, match.view().hands) == (0, 0, HANDS)
    assert match_of("waz", 2, permanent_master=True).to_move == 0


def test_undo_never_crosses_an_answer():
    match = begun()
    match.play(PlayCard(card=3))
    match.play(EndTurn())
    assert not match.can_undo
    match.play(WRONG)
    assert not match.can_undo
