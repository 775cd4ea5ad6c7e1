"""What a finished game counts as."""

import pytest

from mdapp.core.seats import Level, Seat
from mdapp.games.magnets.rules.moves import TimeUp
from mdapp.storage.statistics import Tally, career_of, results_of
from tests.matches import hand_over, match_of, played_out

ADA = {"name": "Ada", "colour": "blue", "member": "a"}
STONES = [
    {"do": "place", "at": [0, 0, 0], "rest": [[0, 0, 0]]},
    {"do": "place", "at": [90, 0, 0]},
    {"do": "place", "at": [-90, 0, 0]},
]


def against(level, moves, hand_overs=()):
    match = match_of("magnets", [ADA, {"name": "Soot", "colour": "red", "bot": level}], moves, seconds=300)
    for seat, holder in hand_overs:
        hand_over(match, seat, holder)
    match.play(TimeUp())
    return career_of(results_of(match))


def test_a_game_counts_once_for_a_player_who_has_two_seats():
    seats = [ADA, ADA | {"colour": "red"}]
    [result] = results_of(match_of("magnets", seats, [STONES[0], {"do": "time_up"}], seconds=300))
    assert career_of([result]).overall_tally == Tally(won=1, played=1)


@pytest.mark.parametrize(("moves", "beaten"), [(STONES, 1), (STONES[:2], 0)], ids=["alone", "shared"])
def test_a_computer_that_shares_the_win_is_not_beaten(moves, beaten):
    career = against("hard", moves)
    assert (career.overall_tally, career.by_opponent) == (Tally(1, 1), {Level.HARD: Tally(beaten, 1)})


def test_a_level_that_sits_down_for_the_last_move_is_not_beaten():
    assert against("easy", STONES, [(1, Level.EXPERT)]).by_opponent == {Level.EASY: Tally(1, 1)}


def test_a_win_that_a_computer_played_for_beats_no_level():
    match = match_of(
        "magnets",
        [ADA | {"bot": "expert"}, {"name": "Soot", "colour": "red", "bot": "hard"}],
        STONES,
        seconds=300,
    )
    hand_over(match, 0, None)
    match.play(TimeUp())
    assert career_of(results_of(match)).by_opponent == {Level.HARD: Tally(0, 1)}


def test_the_app_as_master_is_no_level_to_beat():
    hand = [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]
    moves = [
        {"do": "deal", "marker": 6, "hands": [[], hand]},
        {"do": "choose", "witches": [1, 2]},
        {"do": "guess", "witches": [1, 2]},
    ]
    seats = [{"name": "Old Baraz", "colour": "red", "bot": "medium"}, ADA]
    career = career_of(results_of(match_of("waz", seats, moves, track=5, permanent_master=True)))
    assert (career.overall_tally, career.by_opponent) == (Tally(1, 1), {})


def test_both_of_a_pair_get_the_result():
    seats = [
        ADA | {"partner": {"name": "Bo", "colour": "red", "member": "b"}},
        {"name": "Guest", "colour": "red"},
    ]
    results = results_of(match_of("magnets", seats, [STONES[0], {"do": "time_up"}], seconds=300))
    assert [(result.player, result.won) for result in results] == [("a", True), ("b", True)]


def test_two_who_play_a_seat_in_turn_share_its_win_and_beat_no_level():
    match = match_of("magnets", [ADA, {"name": "Soot", "colour": "red", "bot": "hard"}], STONES, seconds=300)
    match.hand_over(0, match.seats[0].model_copy(update={"member": "b"}))
    match.play(TimeUp())
    assert {each.player: (each.won, each.against) for each in results_of(match)} == dict.fromkeys(
        "ab", (True, (Level.HARD, False))
    )


def test_whoever_sits_down_for_the_last_move_gets_no_badge_for_the_others():
    whole = played_out("dance", 2, 1, Level.EXPERT)
    seat, badges = whole.winners[0], []
    for count in (0, len(whole.moves) - 1):
        match = whole.fork(count)
        match.hand_over(seat, Seat(**ADA))
        for move in whole.moves[count:]:
            match.play(move)
        badges += [result.badges for result in results_of(match)]
    assert ["badges/sharp_memory" in each for each in badges] == [True, False]


@pytest.mark.parametrize("is_joining", [True, False])
def test_only_who_was_in_a_pair_from_start_to_end_beats_a_level(is_joining):
    ada, pair = Seat(**ADA), Seat(**ADA, partner=ADA | {"member": "b"})
    before, after = (ada, pair) if is_joining else (pair, ada)
    seats = [before.as_json(), {"name": "Soot", "colour": "red", "bot": "hard"}]
    match = match_of("magnets", seats, STONES, seconds=300)
    match.hand_over(0, after)
    match.play(TimeUp())
    results = {each.player: (each.won, each.against) for each in results_of(match)}
    assert results == {"a": (True, (Level.HARD, True)), "b": (True, (Level.HARD, False))}
