"""Matches for tests, written as a record writes them."""

import json
from pathlib import Path

from mdapp.games.catalogue import GAMES
from mdapp.storage.records import parse_record, read_record

RECORDS = Path(__file__).parent / "records"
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
