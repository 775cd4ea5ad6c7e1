"""What must hold for every game, at every number of players. Each game's tests subclass `Conformance`."""

import json
from functools import cache
from random import Random

import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import Secret, Won, seen_by
from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.core.together import Difficulty
from mdapp.storage.records import format_record, parse_record

SEEDS = range(3)


@cache
def random_game(game, players, seed, together=None):
    options = together and game.load_rules().options_type(together=together)
    return simulate_game(game, [Level.RANDOM] * players, seed, options)


def states(match):
    return [*(played.before for played in match.history), match.state]


class Conformance:
    game = None

    def pieces(self, state):
        """A count that no move changes, once the first has been made."""
        raise NotImplementedError

    def with_other_secrets(self, state, rng):
        """A state that differs in nothing else."""
        return state

    def pytest_generate_tests(self, metafunc):
        metafunc.parametrize("players", self.game.players)

    @pytest.fixture
    def matches(self, players):
        return [random_game(self.game, players, seed) for seed in SEEDS]

    def test_random_games_end(self, matches):
        for match in matches:
            assert match.winners
            assert match.history[-1].events[-1] == Won(match.winners)
            assert not any(match.fork(count).winners for count in range(len(match.history)))

    def test_the_winners_and_nobody_else_come_first(self, matches):
        for match in matches:
            places = match.outcome.places
            assert tuple(seat for seat, place in enumerate(places) if place == 1) == match.winners
            assert len(places) == len(match.seats)

    def test_pieces_are_conserved(self, matches):
        for match in matches:
            first, *later = [self.pieces(state) for state in states(match)[1:]]
            assert all(pieces == first for pieces in later)

    def test_saves_round_trip(self, matches):
        for match in matches:
            for count in (0, 1, len(match.history) // 2, len(match.history)):
                saved = format_record(match.fork(count))
                opened = parse_record(saved, {self.game.key: self.game})
                assert (opened.state, opened.seats) == (match.fork(count).state, match.seats)
                assert format_record(opened) == saved

    def test_illegal_moves_change_nothing(self, matches):
        rng, refused = Random(0), 0
        for match in matches:
            for _ in range(30):
                earlier = match.fork(rng.randint(0, len(match.history)))
                before = (repr(earlier.state), earlier.moves)
                try:
                    earlier.play(rng.choice(matches[0].moves))
                except IllegalMoveError:
                    refused += 1
                    assert (repr(earlier.state), earlier.moves) == before
        assert refused

    def test_no_move_follows_the_end(self, matches):
        for match in matches:
            with pytest.raises(IllegalMoveError):
                match.play(match.moves[-1])

    def test_a_view_does_not_depend_on_what_a_seat_may_not_know(self, matches):
        rng = Random(0)
        for match in matches:
            for state in states(match)[::3]:
                other = self.with_other_secrets(state, rng)
                for seat in (None, *range(len(match.seats))):
                    assert repr(match.rules.view(other, seat)) == repr(match.rules.view(state, seat))

    def test_a_seat_sees_no_secret_of_another(self, matches):
        for match in matches:
            assert not any(
                isinstance(event, Secret)
                for played in match.history
                for event in seen_by(None, played.events)
            )
            for seat in range(len(match.seats)):
                assert {
                    event.seat for event in match.observation_for(seat).events if isinstance(event, Secret)
                } <= {seat}

    def test_the_same_seed_gives_the_same_game(self, matches):
        first = matches[0]
        again = simulate_game(first.game, [Level.RANDOM] * len(first.seats), SEEDS[0], first.options)
        assert again.moves == first.moves != matches[1].moves


class TogetherConformance(Conformance):
    """The same for a game's co-operative way, with a game at each level."""

    seat_counts = range(1, 7)

    def pytest_generate_tests(self, metafunc):
        metafunc.parametrize("players", self.seat_counts)

    @pytest.fixture
    def matches(self, players):
        return [random_game(self.game, players, *each) for each in zip(SEEDS, Difficulty, strict=True)]

    def test_random_games_end(self, matches):
        for match in matches:
            assert match.to_move is None
            assert match.winners in (match.team, ())
            assert match.history[-1].events[-1] == Won(match.winners)

    def test_nothing_is_private_to_one_of_the_team(self, matches):
        for match in matches:
            assert match.team
            assert not any(isinstance(event, Secret) and event.seat in match.team for event in match.events)

    def test_an_older_app_refuses_the_record(self, matches):
        assert all(json.loads(format_record(match))["format"] == 4 for match in matches)
