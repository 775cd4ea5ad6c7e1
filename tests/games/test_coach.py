"""The coach: what it blames, why, and what it never blames. `tests.benchmarks.coach` has the big runs."""

import json
from functools import cache

import pytest

from mdapp.cli import main
from mdapp.core.coach import Fault
from mdapp.core.review import best_moves, judge_instead, moments_by_move, worst_mistakes
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.moves import Place
from mdapp.storage.records import format_record
from tests.blunders import SORTS, hinted_game, is_last_move_blamed, planted
from tests.matches import match_from, match_of, played_out

SHORT = {"dance": {"witches": 2}, "waz": {"track": 8}, "magnets": {"handicap": [4, 4, 4], "string_mm": 160}}
DEAL = {"do": "deal", "marker": 7, "hands": [[], [3, 3, 4, 4, 5, 5, 6, 6], [6, 7, 7, 8, 8, 9, 10, 10]]}
END = {"do": "end"}
each_game = pytest.mark.parametrize("game", GAMES)


@cache
def by_hints(game):
    return hinted_game(match_of(game, 3, **SHORT[game]), 0)


def last_verdict(match):
    return judge_instead(match, len(match.history) - 1, match.moves[-1])


@each_game
def test_a_game_played_by_hints_has_no_mistake_and_best_moves(game):
    moments = list(moments_by_move(by_hints(game)))
    assert worst_mistakes(moments) == []
    assert len({each.seat for each in best_moves(moments)}) >= 2


@each_game
def test_most_planted_blunders_are_found(game):
    blundered = [each for sort in SORTS[game] for each in planted(by_hints(game), sort, 0, most=3)]
    assert len(blundered) >= 6
    assert sum(map(is_last_move_blamed, blundered)) >= 0.75 * len(blundered)


@each_game
def test_review_lists_the_worst_decisions_each_with_a_better_move(game, tmp_path, capsys):
    match, path = played_out(game, 3, 1, Level.EASY), tmp_path / "game.json"
    path.write_bytes(format_record(match))
    assert main(["review", str(path)]) == 0
    mistakes, record = json.loads(capsys.readouterr().out)["mistakes"], json.loads(path.read_bytes())
    seats = [each["seat"] for each in mistakes]
    assert 0 < max(map(seats.count, range(3))) <= 3
    losses = [judge_instead(match, each["move"], match.moves[each["move"]]).loss for each in mistakes]
    assert losses == pytest.approx(sorted(losses, reverse=True), abs=1e-4)
    for mistake in mistakes:
        index = mistake["move"]
        assert (set(mistake), mistake["seat"]) == ({"move", "seat", "better"}, match.history[index].seat)
        assert match.moves[index].do not in ("roll", "deal", "choose")
        better = match_from(record | {"moves": [*record["moves"][:index], mistake["better"]]})
        assert not is_last_move_blamed(better)
        assert is_last_move_blamed(match.fork(index + 1))  # so no later move counts


def turn(die, do, **fields):
    return [{"do": "roll", "die": die}, {"do": do, **fields}]


def step(die, space):
    return turn(die, "step", **{"from": space})


def dance_verdict(*turns):
    """One witch each: blue's moves to 23, five short of her cliff, and it is blue's turn, the seventh."""
    moves = (
        turn(6, "enter", colour="blue")
        + turn(1, "enter", colour="light_blue")
        + turn(1, "enter", colour="red")
    )
    moves += step(6, 5) + step(6, 11) + step(6, 17)
    return last_verdict(match_of("dance", 3, sum(turns, moves), witches=1))


def test_leaving_the_winning_witch_standing_is_a_mistake_and_taking_off_is_praised():
    takeoff = turn(5, "takeoff", strip="blue", **{"from": 23})
    fault = dance_verdict(step(5, 12))
    assert (fault.is_mistake, fault.better.as_json()) == (True, takeoff[1])
    assert str(fault.reason) == "A witch was ready to take off and win the game."
    assert str(dance_verdict(takeoff).reason) == "That's the right witch, at the right cliff."


@pytest.mark.parametrize(
    ("second_turn", "turns"),
    [(step(1, 27), 10), ([{"do": "remind"}, *step(1, 27)], 4)],
    ids=["entry", "reminder"],
)
def test_a_wrong_takeoff_says_when_the_witch_was_last_shown(second_turn, turns):
    takeoff = turn(6, "takeoff", strip="light_blue", **{"from": 28})
    fault = dance_verdict(step(4, 23), second_turn, step(1, 12), step(1, 13), takeoff)
    assert str(fault.reason) == f"This witch showed she was blue {turns} turns ago."


def waz_verdict(secret, *moves):
    return last_verdict(match_of("waz", 3, [DEAL, {"do": "choose", "witches": secret}, *moves]))


def play(card):
    return {"do": "play", "card": card}


def guess(*witches):
    return {"do": "guess", "witches": witches}


def test_a_wild_guess_is_as_bad_whether_it_is_right_or_wrong():
    lucky, unlucky = (waz_verdict(secret, play(3), guess(1, 9)) for secret in ([1, 9], [2, 15]))
    assert lucky == unlucky
    assert (lucky.is_mistake, lucky.better.do) == (True, "end")


def test_a_private_answer_counts_only_against_the_one_who_asked():
    told = [play(5), END, play(10), END, play(6), {"do": "ask", "witch": 2}]
    own, other = waz_verdict([1, 9], *told, guess(2, 9)), waz_verdict([1, 9], *told, END, guess(2, 9))
    assert str(own.reason) == "A clue had already ruled out one of these witches."
    assert not (other and other.reason == own.reason)


def test_a_clump_is_a_mistake_only_where_there_was_room():
    def verdict(string_mm):
        match = match_of("magnets", 2, string_mm=string_mm)
        for x in (-12, 12):
            match.play(Place(at=(x, 0, 0)))
        return last_verdict(match)

    assert verdict(240).is_mistake
    assert not isinstance(verdict(60), Fault)


@each_game
def test_a_teams_setbacks_are_told_without_a_name(game):
    match = played_out(game, 3, together="medium")
    assert worst_mistakes(moments_by_move(match))
    for index in range(len(match.history)):
        told = str(match.game.load_logic().describe_move(match, index))
        if any(word in told for word in ("wrong", "past her", "candle", "picks up", "wins")):
            assert not told.startswith(match.seats[match.history[index].seat].name)
