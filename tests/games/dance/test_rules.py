"""Each line of the rules of Magic Dance."""

import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import Won, seen_by
from mdapp.core.seats import Colour
from mdapp.games.dance.rules import board, choices
from mdapp.games.dance.rules.events import AllRevealed, Peeked, PeekResult, Shoved
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Roll, ShowAllWitches, Takeoff
from mdapp.storage.files import BadFileError
from tests.matches import dance_position as position
from tests.matches import match_of

TWO = {"seats": ["blue", "green"], "neutrals": ["red", "pink"]}


def refusal(match, move):
    with pytest.raises(IllegalMoveError) as refused:
        match.play(move)
    return refused.value.reason


def circle(match):
    return {int(space): colour for space, colour in match.summary()["circle"].items()}


def test_entrances_and_exits():
    assert [board.ENTRANCE[colour] for colour in Colour] == [0, 6, 12, 18, 24, 30]
    assert [board.TAKEOFF_SPACE[colour] for colour in Colour] == [27, 33, 3, 9, 15, 21]


@pytest.mark.parametrize(("players", "witches"), [(3, 4), (4, 3), (5, 2), (6, 2)])
def test_witches_by_number_of_players(players, witches):
    match = match_of("dance", players)
    assert list(match.summary()["start"].values()) == [witches] * players
    assert match.view().goal == witches


def test_a_turn_is_one_roll_and_one_move_and_a_six_gives_no_more():
    match = match_of("dance")
    assert refusal(match, EnterWitch(colour="blue")) == choices.ROLL_FIRST
    match.play(Roll(die=6))
    assert refusal(match, Roll(die=1)) == choices.ALREADY_ROLLED
    match.play(EnterWitch(colour="blue"))
    assert match.to_move == 1


@pytest.mark.parametrize("die", range(1, 7))
def test_the_entrance_is_her_first_step(die):
    match = position({}, die, waiting={"red": 1}, turn=2)
    match.play(EnterWitch(colour="red"))
    assert circle(match) == {12 + die - 1: "red"}


@pytest.mark.parametrize(
    "move", [MoveWitch(space=26), Takeoff(space=26, strip="blue"), Peek(at=26), EnterWitch(colour="red")]
)
def test_a_waiting_witch_must_enter(move):
    assert refusal(position({26: "blue"}, 6, waiting={"blue": 1, "red": 1}), move) == choices.MUST_ENTER


def test_nobody_enters_from_an_empty_start_area():
    assert refusal(position({26: "blue"}, 2), EnterWitch(colour="blue")) == choices.CANNOT_ENTER


def test_any_witch_may_step_past_any_exit_and_round_the_end():
    match = position({33: "light_blue", 26: "blue"}, 5)
    match.play(MoveWitch(space=33))
    match.play(Roll(die=4))
    match.play(MoveWitch(space=26))
    assert circle(match) == {2: "light_blue", 30: "blue"}


def test_taking_off_is_never_compulsory():
    match = position({27: "blue"}, 3)
    match.play(MoveWitch(space=27))
    assert circle(match) == {30: "blue"}


@pytest.mark.parametrize("move", [MoveWitch(space=4), Takeoff(space=27, strip="blue"), Peek(at=4)])
def test_a_move_needs_a_witch(move):
    assert refusal(position({5: "blue"}, 6), move) == choices.NO_WITCH


@pytest.mark.parametrize(
    ("space", "die", "legal"),
    [(27, 1, True), (26, 1, False), (22, 6, True), (21, 6, False), (26, 6, True), (28, 6, False)],
)
def test_a_takeoff_needs_one_pip_more_than_the_way_to_the_exit(space, die, legal):
    match, move = position({space: "blue"}, die), Takeoff(space=space, strip="blue")
    if legal:
        match.play(move)
        assert (match.summary()["home"], circle(match)) == ([1, 0, 0], {})
    else:
        assert refusal(match, move) == choices.TOO_FAR


def test_the_way_to_an_exit_runs_round_the_end():
    match = position({35: "red"}, 5, turn=2)
    match.play(Takeoff(space=35, strip="red"))
    assert match.summary()["home"] == [0, 0, 1]


def test_only_your_own_strip_is_open():
    assert refusal(position({3: "red"}, 1), Takeoff(space=3, strip="red")) == choices.NOT_YOUR_CLIFF


def test_the_wrong_witch_is_a_gift_that_can_win_her_owner_the_game():
    match = position({27: "red"}, 1, home=[0, 0, 3])
    events = match.play(Takeoff(space=27, strip="blue"))
    assert (events[0].colour, events[-1]) == ("red", Won((2,)))
    assert (match.summary()["home"], match.to_move) == ([0, 0, 4], None)


def test_a_peek_needs_a_six():
    assert refusal(position({5: "red"}, 5), Peek(at=5)) == choices.PEEK_NEEDS_SIX


def test_a_peek_is_the_move_and_only_the_peeker_learns_the_colour():
    match = position({5: "red"}, 6)
    events = match.play(Peek(at=5))
    assert seen_by(0, events) == (Peeked(0, 5), PeekResult(0, 5, Colour.RED))
    assert seen_by(2, events) == seen_by(None, events) == (Peeked(0, 5),)
    assert (circle(match), match.to_move) == ({5: "red"}, 1)


def test_a_shoved_witch_is_revealed_to_all_and_goes_back_seven():
    match = position({10: "blue", 12: "red"}, 2)
    events = match.play(MoveWitch(space=10))
    assert Shoved(12, Colour.RED, (5,)) in seen_by(None, events)
    assert circle(match) == {12: "blue", 5: "red"}


def test_passing_a_witch_does_not_shove_her():
    match = position({10: "blue", 11: "red"}, 2)
    match.play(MoveWitch(space=10))
    assert circle(match) == {11: "red", 12: "blue"}


def test_she_goes_seven_more_while_the_space_is_taken_past_entrances_and_exits():
    match = position({10: "blue", 12: "red", 5: "blue", 34: "light_blue"}, 2)
    match.play(MoveWitch(space=10))
    assert circle(match) == {12: "blue", 5: "blue", 34: "light_blue", 27: "red"}
    assert match.summary()["home"] == [0, 0, 0]


def test_the_space_that_the_newcomer_left_is_free():
    # The sixth hop back from 10 is 4.
    blockers = {(10 - 7 * hop) % 36: "red" for hop in range(1, 6)}
    match = position({4: "blue", 10: "light_blue", **blockers}, 6)
    match.play(MoveWitch(space=4))
    assert circle(match)[4] == "light_blue"


def test_entering_shoves_too():
    match = position({2: "red"}, 3, waiting={"blue": 1})
    match.play(EnterWitch(colour="blue"))
    assert circle(match) == {2: "blue", 31: "red"}


def test_two_players_have_four_witches_each_and_two_of_each_neutral_colour():
    assert match_of("dance", **TWO).summary()["start"] == {"blue": 4, "green": 4, "red": 2, "pink": 2}


@pytest.mark.parametrize(
    ("seats", "neutrals"),
    [
        (2, []),
        (2, ["red"]),
        (2, ["red", "red"]),
        (2, ["red", "blue"]),
        (2, ["red", "pink", "green"]),
        (3, ["green", "pink"]),
    ],
)
def test_neutrals_are_two_unused_colours_for_two_players_only(seats, neutrals):
    with pytest.raises(BadFileError, match="neutrals"):
        match_of("dance", seats, neutrals=neutrals)


@pytest.mark.parametrize("own_waiting", [0, 2])
def test_on_a_six_a_neutral_of_the_movers_choice_must_enter_from_her_own_entrance(own_waiting):
    match = position({3: "blue"}, 6, waiting={"blue": own_waiting, "red": 1, "pink": 1}, **TWO)
    for move in (EnterWitch(colour="blue"), MoveWitch(space=3), Peek(at=3)):
        assert refusal(match, move) == choices.MUST_ENTER_NEUTRAL
    match.play(EnterWitch(colour="pink"))
    assert circle(match)[35] == "pink"


def test_a_neutral_enters_only_on_a_six():
    assert (
        refusal(position({3: "blue"}, 5, waiting={"red": 1}, **TWO), EnterWitch(colour="red"))
        == choices.CANNOT_ENTER
    )


@pytest.mark.parametrize(
    ("strip", "witch", "home"),
    [
        ("blue", "blue", [1, 0]),
        ("red", "red", [1, 0]),
        ("pink", "pink", [1, 0]),
        ("red", "blue", [0, 1]),
        ("red", "pink", [0, 1]),
        ("blue", "red", [0, 1]),
        ("blue", "green", [0, 1]),
    ],
)
def test_with_two_players_she_counts_for_you_only_if_she_has_the_strips_colour(strip, witch, home):
    space = board.TAKEOFF_SPACE[Colour(strip)]
    match = position({space: witch}, 1, **TWO)
    match.play(Takeoff(space=space, strip=strip))
    assert match.summary()["home"] == home


def test_the_opponents_strip_is_closed():
    assert (
        refusal(position({9: "green"}, 1, **TWO), Takeoff(space=9, strip="green")) == choices.NOT_YOUR_CLIFF
    )


def test_four_witches_of_any_colour_win_a_game_for_two():
    match = position({3: "red"}, 1, home=[3, 3], **TWO)
    match.play(Takeoff(space=3, strip="red"))
    assert match.winners == (0,)


def test_not_even_her_owner_sees_a_witchs_colour():
    one, other = position({3: "blue", 9: "red"}, 2), position({3: "red", 9: "blue"}, 2)
    assert [one.view(seat) for seat in range(3)] == [other.view(seat) for seat in range(3)]


def test_the_reminder_shows_every_witch_to_all_and_costs_no_move():
    match = position({9: "red", 3: "blue"}, 2)
    before = match.state
    assert match.play(ShowAllWitches()) == (AllRevealed(((3, Colour.BLUE), (9, Colour.RED))),)
    assert match.state == before


def test_house_rules_shorten_the_game_and_unmask_a_colour():
    moves = [{"do": "roll", "die": 2}, {"do": "enter", "colour": "blue"}, {"do": "roll", "die": 1}]
    match = match_of(
        "dance", 3, [*moves, {"do": "enter", "colour": "light_blue"}], witches=1, showing=["blue"]
    )
    assert (match.view().goal, match.view().showing, match.view().taken) == (1, {1: "blue"}, {1, 6})


@pytest.mark.parametrize(
    ("move", "undoable"),
    [
        (MoveWitch(space=27), True),
        (MoveWitch(space=3), False),
        (Takeoff(space=27, strip="blue"), False),
        (Peek(at=3), False),
        (ShowAllWitches(), False),
    ],
)
def test_only_a_move_that_revealed_nothing_can_be_undone(move, undoable):
    match = position({3: "blue", 9: "red", 27: "red"}, 6)
    match.play(move)
    assert match.can_undo == undoable


def test_undo_stops_at_the_roll():
    match = position({3: "blue", 9: "red"}, None)
    match.play(Roll(die=1))
    rolled = match.state
    match.play(MoveWitch(space=3))
    match.undo()
    assert (match.state, match.can_undo) == (rolled, False)
