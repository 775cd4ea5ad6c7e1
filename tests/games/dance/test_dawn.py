"""Before dawn: its rules, its computer players and its analysis."""

import json
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from mdapp.cli import main
from mdapp.core.review import win_chances_by_move
from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import simulate_game
from mdapp.core.together import Difficulty
from mdapp.games.dance.bots import reasons
from mdapp.games.dance.bots.memory import ColourBelief
from mdapp.games.dance.bots.team import choose_team_move, colour_odds
from mdapp.games.dance.listing import DANCE
from mdapp.games.dance.review import describe, odds
from mdapp.games.dance.rules import events
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import MoveWitch, Options, Peek, ShowAllWitches, Takeoff
from mdapp.games.dance.statistics import STATISTICS
from mdapp.storage.files import BadFileError
from tests.matches import dawn_position, match_of

BLUE, RED = Colour.BLUE, Colour.RED
AT_REDS_CLIFF = Takeoff(space=1, strip=RED)


def team_game(level, players, difficulty, seed):
    return simulate_game(DANCE, [level] * players, seed, Options(together=difficulty))


def hint(match, **changes):
    match.play(ShowAllWitches())
    return DANCE.advise(replace(match.observation_for(0), **changes), Level.EXPERT, 0)


@pytest.mark.parametrize(
    ("players", "witches"),
    [(1, [2] * 3), (2, [3] * 2), (3, [2] * 3), (4, [2] * 4), (5, [1] * 5), (6, [1] * 6)],
)
def test_a_team_has_its_witches_no_neutrals_and_a_shorter_night_at_each_level(players, witches):
    easy, medium, hard = (match_of("dance", players, together=level).summary() for level in Difficulty)
    assert list(easy["start"].values()) == witches
    assert easy["home"] == [0] * players
    assert easy["dawn"]["left"] == easy["dawn"]["steps"] > medium["dawn"]["steps"] > hard["dawn"]["steps"]


@pytest.mark.parametrize(
    "option",
    [{"neutrals": ["red", "pink"]}, {"witches": 1}, {"looks": {"blue": 2}}, {"little_ones": ["blue"]}],
)
def test_an_option_that_does_not_combine_is_refused_by_name(option):
    with pytest.raises(
        BadFileError, match=f'"{next(iter(option))}" can.t be used with the option "together"'
    ):
        match_of("dance", 2, together="easy", **option)


def test_a_team_without_masks_is_no_test_of_skill():
    rules = DANCE.load_rules()
    assert not rules.is_test_of_skill(match_of("dance", together="hard", showing=["red"]).options)
    assert rules.is_test_of_skill(match_of("dance", together="hard", reveal_seconds=4).options)


def test_somebody_alone_brings_in_all_three_colours_before_any_other_move():
    match = match_of("dance", ["green"], [{"do": "roll", "die": 2}], together="easy")
    assert [move.colour for move in legal_moves(match.view())] == ["light_blue", "green", "pink"]


@pytest.mark.parametrize("seats", ["easy", "easy,easy"])
def test_the_command_line_simulates_one_seat_or_two(seats, capsys):
    assert main(["simulate", "dance", "--seats", seats, "--options", '{"together": "easy"}']) == 0
    assert len(set(json.loads(capsys.readouterr().out)["wins"])) == 1


def test_anybody_gets_a_witch_home_at_her_own_cliff_for_one_step():
    match = dawn_position({1: "red", 9: "blue"}, 3, left=20)
    match.play(AT_REDS_CLIFF)
    assert (match.summary()["home"], match.summary()["dawn"]["left"]) == ([0, 0, 1], 19)


def test_a_wrong_witch_is_shown_and_goes_back_as_if_shoved_and_the_dawn_jumps():
    match = dawn_position({1: "blue", 30: "red"}, 3, left=20)
    turned_back, dawn = match.play(AT_REDS_CLIFF)
    assert (turned_back.colour, turned_back.hops, dawn) == (BLUE, (30, 23), events.DawnNeared(4, 16))
    assert (match.state.circle, match.to_move) == ({30: RED, 23: BLUE}, 1)


def test_a_peek_is_open_and_costs_a_step_and_showing_all_after_a_break_costs_none():
    match = dawn_position({1: "red"}, 6, left=20)
    match.play(ShowAllWitches())
    assert match.play(Peek(at=1))[1:] == (events.PeekShown(1, RED), events.DawnNeared(1, 19))


@pytest.mark.parametrize(
    ("witch", "left", "move", "winners"),
    [
        ("red", 1, AT_REDS_CLIFF, (0, 1, 2)),
        ("red", 1, MoveWitch(space=1), ()),
        ("blue", 3, AT_REDS_CLIFF, ()),
    ],
)
def test_getting_home_on_the_last_step_wins_and_anything_else_loses(witch, left, move, winners):
    match = dawn_position({1: witch}, 3, left=left)
    match.play(move)
    assert (match.to_move, match.winners, match.view().dawn.left) == (None, winners, 0)


def test_a_hint_helps_another_players_witch_home():
    advice = hint(dawn_position({1: "red"}, 3, left=20))
    assert (advice.move, advice.reason) == (AT_REDS_CLIFF, reasons.TEAM_TAKE_OFF)
    assert hint(dawn_position({1: "red"}, 3, left=20), is_open=True).reason == reasons.PLAIN_TAKE_OFF


def test_a_hint_finds_the_short_cut_of_a_shove():
    advice = hint(dawn_position({4: "blue", 7: "red"}, 3, left=20))
    assert (advice.move, advice.reason) == (MoveWitch(space=4), reasons.TEAM_SHOVE)


@pytest.mark.parametrize(("left", "move"), [(40, Peek), (2, Takeoff)])
def test_an_unsure_team_mate_peeks_while_there_is_time_and_gambles_when_there_is_none(left, move):
    view = dawn_position({1: "red", 25: "blue"}, 6, left=left).view()
    circle = colour_odds({1: ColourBelief(RED, 0.1), 25: ColourBelief(BLUE, 0.1)})
    assert isinstance(choose_team_move(view, circle, 0, Random(0)), move)


def test_a_team_mate_who_miscounts_still_makes_no_plainly_harmful_shove():
    view = dawn_position({20: "red", 23: "blue"}, 3, left=13).view()
    circle = colour_odds({20: ColourBelief(RED), 23: ColourBelief(BLUE)})
    assert MoveWitch(space=20) not in {
        choose_team_move(view, circle, 2.8, Random(seed)) for seed in range(50)
    }


def test_the_last_unsure_witch_is_known_from_the_others():
    assert colour_odds({1: ColourBelief(RED, 0.25), 5: ColourBelief(BLUE)})[1] == {RED: 1, BLUE: 0}


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize(
    ("level", "difficulty", "least", "most"),
    [
        (Level.EASY, "easy", 0.55, 1),
        (Level.EASY, "hard", 0, 0.2),
        (Level.MEDIUM, "medium", 0.35, 0.8),
        (Level.EXPERT, "hard", 0.3, 0.85),
        (Level.RANDOM, "medium", 0, 0.1),
    ],
)
def test_the_levels_are_real_and_the_odds_know_it(players, level, difficulty, least, most):
    games = [team_game(level, players, difficulty, seed) for seed in range(40)]
    share = fmean(bool(game.winners) for game in games)
    assert least <= share <= most
    assert fmean(odds(game.fork(30))[0] for game in games) == pytest.approx(share, abs=0.25)


@pytest.mark.parametrize("players", [1, 4])
def test_a_review_gives_everybody_the_teams_chance_and_describes_every_move(players):
    match = team_game(Level.EASY, players, "medium", 1)
    assert all(len(set(chances)) == 1 for chances in win_chances_by_move(match))
    told = [str(describe(match, index)) for index in range(len(match.history))]
    wrong = [
        index for index, played in enumerate(match.history) if isinstance(played.events[0], events.TurnedBack)
    ]
    assert wrong
    assert wrong == [index for index, text in enumerate(told) if "wrong cliff" in text]
    assert not any("neutral" in text or "gift" in text for text in told)


@pytest.mark.parametrize(("witch", "takeoffs", "gifts"), [("red", [1], [1]), ("blue", [0], [])])
def test_only_a_witch_who_got_home_counts_as_a_kindness(witch, takeoffs, gifts):
    match = dawn_position({1: witch}, 3, left=20)
    seen = STATISTICS.collect_samples([events.Rolled(0, 3), *match.play(AT_REDS_CLIFF)], match.seats, 0)
    assert (seen["takeoffs"], seen["gifts"]) == (takeoffs, gifts)
