"""A game looked back on: the chances, each move's sentence and what could have been known."""

import json
from functools import cache
from types import SimpleNamespace

import pytest

from mdapp.cli import main
from mdapp.core.review import final_chances, normalise_odds, win_chances_by_move
from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import ShowAllWitches
from mdapp.games.waz.hindsight import knowledge_after_each_move
from mdapp.storage.records import format_record
from tests.matches import RECORDS, dance_position, example, match_of

SHORT = {"dance": {"witches": 2}, "waz": {"track": 8}, "magnets": {"handicap": [2, 2, 2], "string_mm": 160}}
DEAL = {"do": "deal", "marker": 7, "hands": [[], [3, 3, 4, 4, 5, 5, 6, 6], [6, 7, 7, 8, 8, 9, 10, 10]]}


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
        assert str(match.game.load_logic().describe_move(match, index)).endswith((".", "!"))


def test_a_reminder_is_told_and_changes_no_chance():
    match = finished("dance").fork(20)
    match.play(ShowAllWitches())
    assert str(match.game.load_logic().describe_move(match, 20)) == "All the witches show their colours."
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


def test_the_sets_that_fit_shrink_with_each_answer():
    dealt, *later = knowledge_after_each_move(
        match_of("waz", 3, [DEAL, choose(1, 9), play(3), guess(1, 20), play(6)])
    )
    assert dealt is None
    assert [known.public_candidates.bit_count() for known in later] == [190, 37, 36, 26]
    assert later[-1].ruled_out_witches == [4, 5, 6, 7, 8]
