"""A game looked back on: the chances, the turning points, the slips and what could have been known."""

import json
from functools import cache
from types import SimpleNamespace

import pytest
from mdapp.games.dance.mistakes import MemoryMistake, MistakeKind, find_memory_mistakes

from mdapp.cli import main
from mdapp.core.review import (
    could_be_good_news,
    final_chances,
    normalise_odds,
    turning_points,
    win_chances_by_move,
)
from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import ShowAllWitches, Takeoff
from mdapp.games.waz.hindsight import first_certain_moves, knowledge_after_each_move
from mdapp.storage.records import format_record
from tests.matches import RECORDS, dance_position, example, match_of

SHORT = {"dance": {"witches": 2}, "waz": {"track": 8}, "magnets": {"handicap": [2, 2, 2], "string_mm": 160}}
DEAL = {"do": "deal", "marker": 7, "hands": [[], [3, 3, 4, 4, 5, 5, 6, 6], [6, 7, 7, 8, 8, 9, 10, 10]]}
END = {"do": "end"}


@cache
def finished(key):
    game = GAMES[key]
    return simulate_game(
        game, [Level.MEDIUM] * 3, 0, game.load_rules().options_type.model_validate(SHORT[key])
    )


def choose(*witches):
    return {"do": "choose", "witches": witches}


def play(card):
    return {"do": "play", "card": card}


def guess(*witches):
    return {"do": "guess", "witches": witches}


def all_chances(match):
    return list(win_chances_by_move(match))


def chances_now(match):
    return normalise_odds(match.game.load_logic().win_odds(match))


@pytest.fixture
def review(tmp_path, capsys):
    """What `mdapp review` prints for some matches."""

    def run(*matches):
        paths = [tmp_path / f"{number}.json" for number in range(len(matches))]
        for path, match in zip(paths, matches, strict=True):
            path.write_bytes(format_record(match))
        assert main(["review", *map(str, paths)]) == 0
        lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert [line["file"] for line in lines] == list(map(str, paths))
        return [line["chances"] for line in lines]

    return run


@pytest.mark.parametrize("key", GAMES)
def test_review_gives_chances_that_sum_to_one_and_use_no_later_move(review, key):
    match = finished(key)
    half = len(match.history) // 2
    whole, unfinished, unplayed = review(match, match.fork(half), match.fork(0))
    assert len(whole) == len(match.history)
    assert all(len(chances) == 3 and sum(chances) == pytest.approx(1) for chances in whole)
    assert all(0 < chance < 1 for chances in whole[:-1] for chance in chances)
    assert whole[-1] == [seat in match.winners for seat in range(3)]
    assert (unfinished, unplayed) == (whole[:half], [])


@pytest.mark.parametrize(
    ("key", "seats", "options"),
    [
        ("dance", 2, {"neutrals": ["pink", "green"], "witches": 1}),
        ("dance", 6, {"witches": 4, "showing": ["red"]}),
        ("waz", 2, {"permanent_master": True, "track": 5}),
        ("waz", 6, {"secrets": 3, "patience": True, "track": 5}),
        ("magnets", 1, {"solo": True, "string_mm": 120}),
        ("magnets", 6, {"fair_finish": True, "mixed": True, "shape": "waist", "string_mm": 400}),
    ],
    ids=str,
)
def test_every_move_has_its_chances_and_its_sentence_under_the_house_rules(key, seats, options):
    game = GAMES[key]
    match = simulate_game(
        game, [Level.EASY] * seats, 0, game.load_rules().options_type.model_validate(options)
    )
    for count in range(1, len(match.history), 1 + len(match.history) // 6):
        assert sum(chances_now(match.fork(count))) == pytest.approx(1)
    assert all(str(game.load_logic().describe_move(match, index)) for index in range(len(match.history)))


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_every_move_of_the_examples_is_told(path):
    match = example(path.stem)
    for index in range(len(match.history)):
        assert str(match.game.load_logic().describe_move(match, index)).endswith(".")


def test_a_reminder_is_told_and_changes_no_chance():
    match = finished("dance").fork(20)
    match.play(ShowAllWitches())
    assert str(match.game.load_logic().describe_move(match, 20)) == "Every witch was shown once."
    assert all_chances(match)[-1] == all_chances(match)[-2]


def test_whoever_is_far_ahead_is_the_favourite():
    circle = {0: "blue", 1: "blue", 7: "light_blue", 8: "light_blue", 35: "red"}
    assert chances_now(dance_position(circle, None, home=[0, 0, 1], witches=2))[2] > 0.5
    assert chances_now(match_of("magnets", 2, handicap=[0, 7]))[1] > 0.9
    moves = [DEAL, choose(1, 2), guess(1, 2), choose(3, 4)]
    assert chances_now(match_of("waz", 3, moves, track=7))[1] > 0.7


def test_chances_are_tidied_and_a_shared_win_is_split():
    assert normalise_odds([1, 1, 1]) == (0.3334, 0.3333, 0.3333)
    assert normalise_odds([0, 5]) == (0.0001, 0.9999)
    tied = SimpleNamespace(winners=(0, 2), team=(), seats=range(3))
    assert final_chances(tied) == (0.5, 0, 0.5)


@pytest.mark.parametrize(
    ("firsts", "points"),
    [
        ([5, 5, 9, 6, 6, 6, 4, 4, 4, 5], [2, 6, 9]),  # the swing at 3 is part of the story at 2
        ([5, 6, 8, 4], [1, 2, 3]),
        ([5, 5, 10], [2]),
        ([], []),
    ],
)
def test_the_turning_points_are_the_largest_swings_that_lie_apart(firsts, points):
    assert turning_points([(tenths / 10, 1 - tenths / 10) for tenths in firsts]) == points


def turn(die, do, **fields):
    return [{"do": "roll", "die": die}, {"do": do, **fields}]


def step(die, space):
    return turn(die, "step", **{"from": space})


def dance_slips(*turns):
    """One witch each: blue's walks to 23, five short of her strip, and it is blue's turn, the seventh."""
    moves = (
        turn(6, "enter", colour="blue")
        + turn(1, "enter", colour="light_blue")
        + turn(1, "enter", colour="red")
    )
    moves += step(6, 5) + step(6, 11) + step(6, 17)
    return list(find_memory_mistakes(match_of("dance", 3, sum(turns, moves), witches=1)))


def test_a_right_takeoff_and_a_roll_too_low_are_no_slips():
    assert dance_slips(turn(5, "takeoff", strip="blue", **{"from": 23})) == []
    assert dance_slips(step(4, 23)) == []


def test_walking_past_the_exit_and_leaving_the_winner_standing_are_slips():
    assert dance_slips(step(5, 23)) == [MemoryMistake(13, 0, MistakeKind.MOVED_PAST, 23, turns_unseen=6)]
    assert dance_slips(step(5, 12)) == [MemoryMistake(13, 0, MistakeKind.MISSED_WIN, 23, turns_unseen=6)]


def test_flying_a_rivals_witch_is_a_slip():
    found = dance_slips(
        step(4, 23),
        step(1, 27),
        step(1, 12),
        step(1, 13),
        turn(6, "takeoff", strip="light_blue", **{"from": 28}),
    )
    assert found == [MemoryMistake(21, 1, MistakeKind.WRONG_WITCH, 28, turns_unseen=10)]


def test_a_witch_was_last_seen_at_a_reminder_a_shove_or_the_players_own_peek():
    def unseen(*turns):
        return dance_slips(*turns)[-1].turns_unseen

    assert unseen([{"do": "remind"}], step(5, 23)) == 1
    assert unseen(step(1, 12), turn(6, "peek", at=23), step(1, 13), step(5, 23)) == 9
    assert unseen(turn(6, "peek", at=23), step(1, 12), step(1, 13), step(5, 23)) == 3
    # Red's witch shoves her from 23 to 16, and she is walked back to 23.
    there_and_back = step(1, 12), step(6, 13), step(4, 19), step(1, 23), step(6, 16), step(1, 22)
    assert unseen(*there_and_back, step(5, 23)) == 4


def test_the_sets_that_fit_shrink_with_each_answer():
    dealt, *later = knowledge_after_each_move(
        match_of("waz", 3, [DEAL, choose(1, 9), play(3), guess(1, 20), play(6)])
    )
    assert dealt is None
    assert [known.candidate_count(1) for known in later] == [190, 37, 36, 26]
    assert later[-1].ruled_out_witches == [4, 5, 6, 7, 8]


def test_a_private_answer_counts_for_the_one_who_asked_alone():
    moves = [DEAL, choose(1, 9), play(5), END, play(10), END, play(6), {"do": "ask", "witch": 1}]
    *_, before, after = knowledge_after_each_move(match_of("waz", 3, moves))
    assert (before.candidate_count(1), after.candidate_count(1), after.candidate_count(2)) == (36, 9, 36)


def test_each_round_marks_the_first_move_after_which_somebody_could_be_sure():
    moves = [{**DEAL, "hands": [[], [3, 4, 4, 5, 5, 6, 6, 6], [3, 7, 7, 8, 8, 9, 10, 10]]}, choose(2, 5)]
    # The answers leave 1 or 2 with 4 or 5, and three wrong guesses leave one set.
    moves += [play(3), END, play(3), guess(1, 4), guess(1, 5), play(6)]
    moves += [guess(2, 4), play(7), guess(2, 5), choose(1, 2)]
    match = match_of("waz", 3, moves)
    known = list(knowledge_after_each_move(match))
    assert list(first_certain_moves(match)) == [8]
    assert (known[7].certain_seats, known[8].certain_seats, known[10].certain_seats) == ((), (1, 2), (1, 2))
    assert (known[11].guessers, known[11].candidate_count(2)) == ((0, 2), 190)


def test_a_takeoff_is_good_news_only_for_the_player_who_scores():
    match = dance_position({26: "red", 5: "blue"}, 3)
    match.play(Takeoff(space=26, strip=Colour.BLUE))
    assert [could_be_good_news(match, 0, seat) for seat in range(3)] == [False, False, True]
