"""The record: one JSON file that is the save, the replay and the test fixture."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field, Strict

from mdapp.core.errors import IllegalSetupError, RefusalError
from mdapp.core.game import Game
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move, Schema, Whole, normalise_keyword
from mdapp.core.seats import MAX_SEATS, Seats
from mdapp.storage.files import BadFileError, DamagedFileError, NotWrittenError, read_bytes
from mdapp.storage.json_text import BrokenJsonError, parse_object
from mdapp.storage.limits import MAX_MOVES, MAX_UNSETTLED_MOVES, is_too_much
from mdapp.storage.validation import WRONG_VALUE, excerpt, refuse_newer, validate

T = TypeVar("T")

FORMAT = 4  # the newest that can be read; a record is written in the oldest that holds it
EXTENSION = ".mdgame"

#: Where in a file the fault is.
AT_MOVE = phrase("Files", "move {number}: {cause}")
#: Where in a file the fault is. Keep "options", which is the name of a field.
IN_OPTIONS = phrase("Files", "options: {cause}")
ONE_OF = phrase("Files", "The value must be one of these: {expected}.")
TOO_MANY_MOVES = phrase("Files", "The record has more than %n moves.")
TOO_MUCH_PHYSICS = phrase("Files", 'More than %n moves have no "rest".')
TOO_LONG = phrase("Files", "It's longer than a saved game can be.")

Games = Mapping[str, Game]
# Told how many moves have been read, and of how many. Whatever it raises ends the reading.
ProgressCallback = Callable[[int, int], None]


class DamagedTailError(DamagedFileError):
    """A record that is good up to a point. `intact` is the match as far as that."""

    def __init__(self, reason: Phrase, intact: Match) -> None:
        super().__init__(reason)
        self.intact = intact


class _RecordSchema(Schema):
    format: Annotated[Whole, Field(ge=1)]
    game: Annotated[str, Strict()]
    seats: Seats
    options: object = None
    moves: list[object]


@dataclass(frozen=True)
class RecordHeader:
    """A record's seats, metadata and number of moves, read without replaying it."""

    seats: Seats
    metadata: MatchMetadata
    move_count: int


def read_header(path: Path) -> RecordHeader:
    """Read a record's header without replaying its moves. Raises `BadFileError`."""
    record = validate(_RecordSchema, parse_object(read_bytes(path)))
    metadata = validate(MatchMetadata, record.model_extra)
    return RecordHeader(record.seats[:MAX_SEATS], metadata, len(record.moves))


def read_record(path: Path, games: Games, progress: ProgressCallback | None = None) -> Match:
    """Load a match from a file. Raises `BadFileError`, whose reason gives the place and the cause."""
    return parse_record(read_bytes(path), games, progress)


def parse_record(data: bytes, games: Games, progress: ProgressCallback | None = None) -> Match:
    try:
        content = parse_object(data)
    except BrokenJsonError as broken:
        rescued = _rescue(broken, games, progress)
        if rescued is None:
            raise
        raise DamagedTailError(broken.reason, rescued) from None
    return _replay_record(content, games, progress)


def format_record(match: Match) -> bytes:
    """Return a record's bytes, one move to a line. Raises `NotWrittenError` if it is beyond the limits."""
    head = {
        "format": _format_of(match),
        "game": match.game.key,
        "seats": [seat.as_json() for seat in match.seats],
    }
    if options := match.options.as_json():
        head["options"] = options
    head |= match.metadata.as_json()
    lines = [f"  {_to_json(key)}: {_to_json(value)}," for key, value in head.items()]
    moves = ",".join(f"\n    {played.json_line}" for played in match.history)
    data = "\n".join(["{", *lines, f'  "moves": [{moves}', "  ]", "}", ""]).encode()
    if len(match.history) > MAX_MOVES or is_too_much(data):
        raise NotWrittenError(TOO_LONG)
    return data


def _format_of(match: Match) -> int:
    """Return the oldest format that holds a match. An older app would score a pair or a take-back wrongly."""
    holders = (*match.seats, *(each.player for each in match.metadata.handed_over if each.player))
    is_untidy = match.metadata.taken_back or any(each.partner for each in holders)
    return max(match.rules.record_format(match.options), 4 if is_untidy else 1)


def _to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _rescue(broken: BrokenJsonError, games: Games, progress: ProgressCallback | None) -> Match | None:
    """Replay the moves that stand before a fault in the JSON."""
    try:
        return _replay_record(broken.parse_beginning(), games, progress)
    except DamagedTailError as damage:
        return damage.intact
    except BadFileError:
        return None


def _replay_record(content: dict[str, object], games: Games, progress: ProgressCallback | None) -> Match:
    refuse_newer(content, FORMAT)
    record = validate(_RecordSchema, content)
    if len(record.moves) > MAX_MOVES:
        raise BadFileError(TOO_MANY_MOVES.fill(MAX_MOVES))
    match = _create_match(record, games)
    moves, fault = _parse_moves(record.moves, match.rules.move_types)
    if sum(not match.rules.is_complete(move) for move in moves) > MAX_UNSETTLED_MOVES:
        raise BadFileError(TOO_MUCH_PHYSICS.fill(MAX_UNSETTLED_MOVES))
    try:
        for move in moves:
            match.play(move)
            if progress:
                progress(len(match.history), len(moves))
    except RefusalError as refusal:
        fault = refusal.reason
    if fault:
        raise DamagedTailError(AT_MOVE.fill(number=len(match.history) + 1, cause=fault), match)
    return match


def _create_match(record: _RecordSchema, games: Games) -> Match:
    game = _look_up_keyword("game", record.game, games)
    try:
        options = validate(game.load_rules().options_type, {} if record.options is None else record.options)
    except DamagedFileError as damage:
        raise DamagedFileError(IN_OPTIONS.fill(cause=damage.reason)) from None
    try:
        return Match(game, record.seats, options, validate(MatchMetadata, record.model_extra))
    except IllegalSetupError as refusal:
        raise DamagedFileError(refusal.reason) from None


def _parse_moves(entries: list[object], types: Sequence[type[Move]]) -> tuple[list[Move], Phrase | None]:
    """Return the well-formed moves at the start of the list, and what is wrong with the next one."""
    by_word = {kind.model_fields["do"].default: kind for kind in types}
    moves: list[Move] = []
    try:
        for entry in entries:
            plain = validate(Move, entry)
            kind = _look_up_keyword("do", plain.do, by_word)
            moves.append(validate(kind, plain.model_extra))
    except DamagedFileError as damage:
        return moves, damage.reason
    return moves, None


def _look_up_keyword(field: str, word: str, known: Mapping[str, T]) -> T:
    if (found := known.get(str(normalise_keyword(word)))) is None:
        expected = ONE_OF.fill(expected=", ".join(known))
        raise DamagedFileError(WRONG_VALUE.fill(field=field, value=excerpt(word), expected=expected))
    return found
