"""Matches for tests, written as a record writes them."""

import io
import json
import os
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from unittest import mock

from mdapp.cli import main
from mdapp.core.review import moments_by_move, worst_mistakes
from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import next_move, simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.moves import TimeUp
from mdapp.storage.records import parse_record, read_record
from tests.patience import ROUNDS, as_long_as

RECORDS = Path(__file__).parent / "records"
FORMATS = Path(__file__).parent / "formats"
COLOURS = ["blue", "light_blue", "red", "green", "yellow", "pink"]


def record(game, seats=3, moves=(), **options):
    """`seats` is a count, or a list of colours or of whole seats."""
    seats = COLOURS[:seats] if isinstance(seats, int) else seats
    seats = [
        {"name": seat.replace("_", " ").title(), "colour": seat} if isinstance(seat, str) else seat
        for seat in seats
    ]
    return {"format": 1, "game": game, "seats": seats, "options": options, "moves": list(moves)}


def match_from(content):
    return parse_record(json.dumps(content).encode(), GAMES)


def match_of(game, seats=3, moves=(), **options):
    return match_from(record(game, seats, moves, **options))


def example(name):
    return read_record(RECORDS / f"{name}.json", GAMES)


def forged(match, **changes):
    """The match in a state that no moves have led to."""
    other = match.fork()
    other._state = replace(match.state, **changes)
    return other


def against_computers(match, person):
    """The match as if easy computers had always held every seat but this one."""
    seats = (
        seat.model_copy(update={"bot": None if at == person else Level.EASY})
        for at, seat in enumerate(match.seats)
    )
    return match.fork(seats=tuple(seats))


def dance_position(circle, die, seats=3, waiting=None, home=None, turn=0, **options):
    """Magic Dance from any position, with empty start areas unless told otherwise."""
    match = match_of("dance", seats, **options)
    view = match.view()
    strips = tuple((colour,) * count for colour, count in zip(view.colours, home or [0] * 6, strict=False))
    left = {colour: (waiting or {}).get(colour, 0) for colour in view.waiting}
    view = replace(view, waiting=left, cliffs=strips, taken=frozenset(circle), turn=turn, die=die)
    circle = {space: Colour(name) for space, name in circle.items()}
    showing = {space: colour for space, colour in circle.items() if colour in view.options.little_ones}
    return forged(match, view=replace(view, showing=showing), circle=circle)


def dawn_position(circle, die, left, seats=3):
    """Before dawn from any position, with so many steps left."""
    match = dance_position(circle, die, seats, together="medium")
    return forged(match, view=replace(match.view(), dawn=replace(match.view().dawn, left=left)))


def dance_under_way(seats=3):
    """Magic Dance from real moves, with every witch in and the first seat to choose."""
    match, dice = match_of("dance", seats), Random(4)
    for _ in as_long_as(lambda: any(match.view().waiting.values()) or match.to_move or not match.view().die):
        match.play(next_move(match, Level.EASY, 0, dice))
    return match


def played_out(game, players, seed=0, level=Level.RANDOM, **options):
    """A finished game, with every seat given to a person."""
    chosen = GAMES[game].load_rules().options_type.model_validate(options) if options else None
    match = simulate_game(GAMES[game], [level] * players, seed, chosen)
    return match.fork(seats=tuple(seat.model_copy(update={"bot": None}) for seat in match.seats))


def drawn_out(game, moves):
    """A finished game between people who put off the end for about so many moves if the rules let them."""
    options = {"dance": {}, "waz": {}, "magnets": {"seconds": 60, "string_mm": 60}}[game]
    match, dice = match_of(game, 6 if game == "waz" else 3, **options), Random(0)
    for _ in as_long_as(lambda: not match.is_over, 2 * moves + ROUNDS):
        is_late = len(match.history) >= moves
        move = next_move(match, Level.RANDOM, dice.getrandbits(32), dice)
        if is_late and game == "magnets":
            match.play(TimeUp())
        elif is_late or move.do not in ("takeoff", "guess"):
            match.play(move)
    return match


def hand_over(table, seat, level):
    """Give a seat of a match or a session to a computer, or with `None` to a person, under the same name."""
    seats = getattr(table, "match", table).seats
    table.hand_over(seat, seats[seat].model_copy(update={"bot": level}))


def players_in(folder):
    """By name, what `mdapp players` prints for a data folder."""
    with mock.patch.dict(os.environ, MDAPP_DATA_DIR=str(folder)), redirect_stdout(io.StringIO()) as output:
        assert main(["players"]) == 0
    return {line.pop("name"): line for line in map(json.loads, output.getvalue().splitlines())}


def tallies_in(folder):
    """By name, the games won and played."""
    return {name: (own["wins"], own["games"]) for name, own in players_in(folder).items()}


@cache
def blundered(game):
    """A finished game and its worst mistake."""
    match = played_out(game, 3, 1, Level.EASY)
    return match, worst_mistakes(moments_by_move(match))[0][0]
