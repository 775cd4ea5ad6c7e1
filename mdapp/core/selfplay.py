"""Games between computer players, with no window."""

from collections.abc import Sequence
from random import Random

from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Colour, Level, Seat, Seats

MAX_TURNS = 1_000  # some options leave no way to win


def computer_seats(levels: Sequence[Level]) -> Seats:
    return tuple(
        Seat(name=colour.replace("_", " ").title(), colour=colour, bot=level)
        for colour, level in zip(Colour, levels, strict=False)
    )


def next_move(match: Match, level: Level, seed: int, dice: Random) -> Move:
    """Return the roll or deal that is due in an unfinished match, or else that level's move."""
    assert match.to_move is not None
    return (
        match.chance_move(dice) or match.game.advise(match.observation_for(match.to_move), level, seed).move
    )


def simulate_game(
    game: Game, levels: Sequence[Level], seed: int | str, options: Schema | None = None
) -> Match:
    """Play a game to its end, or to `MAX_TURNS`. The same seed gives the same game."""
    match = Match(game, computer_seats(levels), options)
    dice = Random(seed)
    # Each seat has a seed of its own, from which neither the dice nor another's choices can be worked out.
    seeds = [dice.getrandbits(64) for _ in levels]
    logic, turns = game.load_logic(), 0
    while (seat := match.to_move) is not None and turns < MAX_TURNS:
        move = logic.charge_clock(match) or next_move(match, levels[seat], seeds[seat], dice)
        turns += match.rules.ends_turn(move, match.play(move))
    return match
