"""Parsing the bytes of a JSON file, within the limits."""

import contextlib
import json
import re
import sys
from collections.abc import Iterator

import pydantic_core

from mdapp.core.phrases import Phrase, phrase
from mdapp.storage.files import BadFileError, DamagedFileError
from mdapp.storage.limits import MAX_DEPTH, MAX_LETTERS, is_too_much

Location = tuple[str | int, ...]  # the keys and indices that lead to a value

EMPTY = phrase("Files", "The file is empty.")
ENCODING = phrase("Files", "This isn't Unicode text. If it's a game, save it as UTF-8.")
SYNTAX = phrase("Files", "The JSON is broken at line {line}, column {column}.")
CUT_OFF = phrase("Files", "The file is cut off at line {line}.")
TOO_DEEP = phrase("Files", "The JSON is nested more than %n levels deep.")
TOO_MUCH = phrase("Files", "The file holds too many values, or too much text.")
REPEATED = phrase("Files", 'The key "{key}" appears twice in one object.')
LONG_NUMBER = phrase("Files", "A number has too many digits.")
NOT_FINITE = phrase("Files", '"{field}" isn\'t a usable number.')
HALF_CHARACTER = phrase("Files", "The text has a broken Unicode character.")
NOT_AN_OBJECT = phrase("Files", "The file doesn't hold a JSON object.")

_SURROGATE = re.compile("[\ud800-\udfff]")


class BrokenJsonError(DamagedFileError):
    """The syntax is wrong. Part of a game may be rescued from what stands before the fault."""

    def __init__(self, reason: Phrase, beginning: bytes) -> None:
        super().__init__(reason)
        self._beginning = beginning

    def parse_beginning(self) -> dict[str, object]:
        """Parse what stands before the fault. Raises `BadFileError`."""
        with contextlib.suppress(ValueError):
            return _checked_values(pydantic_core.from_json(self._beginning, allow_partial=True))
        return {}


def parse_object(data: bytes) -> dict[str, object]:
    """Parse a file's bytes as a JSON object. Raises `BadFileError`."""
    if not data.strip(b"\0\t\n\r "):  # a crash can leave zeros in place of what was written
        raise DamagedFileError(EMPTY)
    if is_too_much(data):
        raise BadFileError(TOO_MUCH)
    try:
        return _checked_values(json.loads(data, object_pairs_hook=_checked_keys))
    except json.JSONDecodeError as error:
        is_cut = error.doc[error.pos : error.pos + 1] in ("", "\0") or error.msg.startswith("Unterminated")
        reason = (CUT_OFF if is_cut else SYNTAX).fill(line=error.lineno, column=error.colno)
        # Up to the last closed object only: a move that is cut short could read as another move.
        beginning = error.doc[: error.doc.rfind("}", 0, error.pos) + 1].encode(errors="replace")
    except UnicodeDecodeError as error:
        is_cut = error.end == len(error.object)
        raise DamagedFileError(CUT_OFF.fill(line=data.count(b"\n") + 1) if is_cut else ENCODING) from None
    except RecursionError:
        raise DamagedFileError(TOO_DEEP.fill(MAX_DEPTH)) from None
    except ValueError:
        raise DamagedFileError(LONG_NUMBER) from None
    raise BrokenJsonError(reason, beginning)  # out here, it keeps no hold on the parser's copy of the text


def walk(value: object, location: Location = ()) -> Iterator[tuple[Location, object]]:
    """Yield a value and then all that it holds, each with its location."""
    yield location, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk(item, (*location, key))


def field_name(location: Location) -> str:
    """Spell a location as in `seats[1].colour`."""
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part:.40}" for part in location).lstrip(".")


def _checked_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if sum(len(key) for key, _ in pairs) > MAX_LETTERS:
        raise BadFileError(TOO_MUCH)
    keys = set()
    for key, _ in pairs:
        if key.lower() in keys:
            raise DamagedFileError(REPEATED.fill(key=key[:40]))
        if _SURROGATE.search(key):
            raise DamagedFileError(HALF_CHARACTER)
        keys.add(key.lower())
    return dict(pairs)


def _checked_values(content: object) -> dict[str, object]:
    """Refuse what Python parses, but could not be saved and read again."""
    if not isinstance(content, dict):
        raise DamagedFileError(NOT_AN_OBJECT)
    for location, value in walk(content):
        match value:
            case float() | int() if not abs(value) <= sys.float_info.max:  # NaN too
                raise DamagedFileError(NOT_FINITE.fill(field=field_name(location)))
            case list() | dict() if len(location) >= MAX_DEPTH:
                raise DamagedFileError(TOO_DEEP.fill(MAX_DEPTH))
            case str() if _SURROGATE.search(value):
                raise DamagedFileError(HALF_CHARACTER)
    return content
