"""The little one's edge in Magic Dance, and the open hint."""

from dataclasses import replace

import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.questions import SHORT, Draft
from mdapp.core.seats import Boost, Colour, Level, Seat
from mdapp.core.selfplay import computer_seats, simulate_game
from mdapp.games.dance.listing import DANCE
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import MoveWitch, Options, ShowAllWitches, Takeoff
from mdapp.games.dance.table.setup import DanceSetup
from tests.matches import dance_position, forged, match_of


def position(circle, die, turn=0, turns_played=20):
    """Red is the little one, and her cliff is at space 3."""
    match = dance_position(circle, die, turn=turn, little_ones=["red"])
    return forged(match, view=replace(match.view(), turns_played=turns_played))


def spaces_to_move(match):
    return [move.space for move in legal_moves(match.view()) if isinstance(move, MoveWitch)]


def test_her_witches_wear_no_masks():
    moves = [{"do": "roll", "die": 2}, {"do": "enter", "colour": "blue"}]
    assert match_of("dance", 3, moves, little_ones=["blue"]).view().showing == {1: "blue"}


def test_only_she_may_move_her_witch_off_a_shield():
    circle = {1: "red", 2: "red", 3: "blue"}
    assert spaces_to_move(position(circle, 4)) == [1, 3]
    assert spaces_to_move(position(circle, 4, turn=2)) == [1, 2, 3]
    with pytest.raises(IllegalMoveError, match="on her shield"):
        position(circle, 4).play(MoveWitch(space=2))


def test_a_shield_never_leaves_a_player_without_a_move():
    assert spaces_to_move(position({2: "red"}, 4)) == [2]


def test_nobody_takes_off_before_everybody_has_had_two_turns():
    takeoff = Takeoff(space=3, strip=Colour.RED)
    with pytest.raises(IllegalMoveError, match="two turns"):
        position({3: "red"}, 1, turn=2, turns_played=5).play(takeoff)
    assert takeoff in legal_moves(position({3: "red"}, 1, turn=2, turns_played=8).view())


@pytest.mark.parametrize(("players", "witches"), [(2, 2), (3, 2), (6, 1)])
def test_an_easy_little_one_wins_about_a_fair_share_against_medium_players(players, witches):
    wins, games = 0, 120
    for seed in range(games):
        own = seed % players
        levels = [Level.EASY if seat == own else Level.MEDIUM for seat in range(players)]
        seats = computer_seats(levels)
        given = Options(witches=witches, little_ones=(seats[own].colour,))
        options = DANCE.load_rules().default_options(seats).updated_with(given)
        wins += own in simulate_game(DANCE, levels, seed, options).winners
    assert 0.7 <= wins / games * players <= 1.5


@pytest.mark.parametrize(
    ("circle", "move", "reason"),
    [
        ({1: "red", 26: "blue"}, Takeoff(space=1, strip=Colour.RED), "This witch can take off!"),
        ({20: "red", 26: "blue"}, MoveWitch(space=20), "This witch gets closer to home!"),
        ({10: "blue"}, MoveWitch(space=10), "The other witches can wait."),
    ],
)
def test_an_open_hint_heads_for_home_and_neither_bluffs_nor_spoils(circle, move, reason):
    match = position(circle, 3, turn=2)
    match.play(ShowAllWitches())
    advice = DANCE.advise(replace(match.observation_for(2), is_open=True), Level.EXPERT, 0)
    assert (advice.move, str(advice.reason)) == (move, reason)


def test_set_up_names_her_edge(qapp):
    seats = (
        Seat(name="Mum", colour=Colour.BLUE),
        Seat(name="Kit", colour=Colour.RED, help=Boost(little_one=True)),
    )
    assert (
        DanceSetup().remark(Draft(seats, SHORT, {})).startswith("Boost for Kit: their witches wear no masks")
    )


def test_the_table_refuses_a_safe_witch_and_every_button_has_a_picture(launch):
    player = launch().sit_down(position({3: "red", 25: "blue"}, 6))
    safe = player.board.spots[3]
    assert (safe.act, safe.refusal) == (None, "That witch is on her shield, so you can't move her.")
    assert safe.name.endswith("a shield")
    offered = [*player.table.frame.prompt.prompt_actions]
    player.spot("Space 26,").act()
    offered += player.table.frame.prompt.prompt_actions
    assert [bool(each.icon) for each in offered] == [True] * 4
