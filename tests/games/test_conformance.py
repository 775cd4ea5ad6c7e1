"""What must hold for every game in the catalogue, at every number of players."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import Secret, Won, seen_by
from mdapp.core.seats import MAX_SEATS, Level
from mdapp.core.selfplay import play_out
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import format_record, parse_record
from tests.matches import RECORDS, example

SEEDS = range(3)
TABLES = [
    (key, players) for key, game in GAMES.items() for players in range(game.fewest_players, MAX_SEATS + 1)
]


def dance_pieces(state):
    view = state.view
    return Counter(state.circle.values()) + Counter(view.waiting) + Counter(sum(view.strips, ()))


def dance_other_secrets(state, rng):
    colours = rng.sample(list(state.circle.values()), len(state.circle))
    return replace(state, circle=dict(zip(state.circle, colours, strict=True)))


# A new game adds its pieces, and a way to change its secrets and nothing else.
PIECES = {
    "dance": dance_pieces,
    "waz": lambda state: Counter(sum(state.view.hands, (state.view.marker,))),
    "magnets": lambda state: sum(state.counts) + len(state.table),
}
OTHER_SECRETS = {
    "dance": dance_other_secrets,
    "waz": lambda state, rng: replace(state, chosen=frozenset(rng.sample(range(1, 21), len(state.chosen)))),
    "magnets": lambda state, rng: state,
}


@cache
def random_game(key, players, seed):
    return play_out(GAMES[key], [Level.RANDOM] * players, seed)


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def matches(request):
    return [random_game(*request.param, seed) for seed in SEEDS]


def states(match):
    return [*(played.before for played in match.history), match.state]


def test_random_games_end_with_a_winner(matches):
    for match in matches:
        assert match.winners
        assert match.history[-1].events[-1] == Won(match.winners)
        assert not any(match.rules.winners(state) for state in states(match)[:-1])


def test_pieces_are_conserved(matches):
    for match in matches:
        first, *later = [PIECES[match.game.key](state) for state in states(match)[1:]]
        assert all(pieces == first for pieces in later)


def test_saves_round_trip(matches):
    for match in matches:
        for count in (0, 1, len(match.history) // 2, len(match.history)):
            saved = format_record(match.up_to(count))
            opened = parse_record(saved, GAMES)
            assert (opened.state, opened.seats) == (match.up_to(count).state, match.seats)
            assert format_record(opened) == saved


def test_illegal_moves_change_nothing(matches):
    rng, refused = Random(0), 0
    for match in matches:
        for _ in range(30):
            earlier = match.up_to(rng.randint(0, len(match.history)))
            before = (repr(earlier.state), earlier.moves)
            try:
                earlier.play(rng.choice(matches[0].moves))
            except IllegalMoveError:
                refused += 1
                assert (repr(earlier.state), earlier.moves) == before
    assert refused


def test_no_move_follows_the_end(matches):
    for match in matches:
        with pytest.raises(IllegalMoveError):
            match.play(match.moves[-1])


def test_a_view_does_not_depend_on_what_a_seat_may_not_know(matches):
    rng = Random(0)
    for match in matches:
        for state in states(match)[::3]:
            other = OTHER_SECRETS[match.game.key](state, rng)
            for seat in (None, *range(len(match.seats))):
                assert repr(match.rules.view(other, seat)) == repr(match.rules.view(state, seat))


def test_a_seat_sees_no_secret_of_another(matches):
    for match in matches:
        assert not any(
            isinstance(event, Secret) for played in match.history for event in seen_by(None, played.events)
        )
        for seat in range(len(match.seats)):
            assert {event.seat for event in match.sight(seat).events if isinstance(event, Secret)} <= {seat}


def test_the_same_seed_gives_the_same_game(matches):
    again = play_out(matches[0].game, [Level.RANDOM] * len(matches[0].seats), SEEDS[0])
    assert again.moves == matches[0].moves != matches[1].moves


@pytest.mark.parametrize(
    "expected",
    [json.loads(line) for line in (RECORDS / "summaries.jsonl").read_text().splitlines()],
    ids=lambda line: line["file"],
)
def test_each_example_replays_to_its_summary(expected):
    summary = {"file": expected["file"]} | example(expected["file"].removesuffix(".json")).summary()
    assert {field: json.loads(json.dumps(summary[field])) for field in expected} == expected
