"""JSON as people have it, after Notepad, mail or an edit by hand."""

import contextlib
import json
import math
import re
from typing import Any

import pydantic_core

from mdapp.core.phrases import Phrase, phrase
from mdapp.storage.files import BadFileError, DamagedFileError
from mdapp.storage.limits import MAX_DEPTH, MAX_VALUES

EMPTY = phrase("Files", "The file is empty.")
ENCODING = phrase("Files", "Line {line} is not Unicode text. Save the file as UTF-8.")
NOT_TEXT = phrase("Files", "This is not a file that the app has saved.")
SYNTAX = phrase("Files", "The JSON is broken at line {line}, column {column}.")
CUT_OFF = phrase("Files", "The file is cut off at line {line}.")
TOO_DEEP = phrase("Files", "The JSON is nested more than {depth} levels deep.")
TOO_MANY = phrase("Files", "The file holds more than {limit} values.")
REPEATED = phrase("Files", 'The key "{key}" stands twice in one object.')
NOT_FINITE = phrase("Files", "{number} is not a usable number.")
HALF_CHARACTER = phrase("Files", "The text holds half a Unicode character.")
AT_PLACE = phrase("Files", "Line {line}, column {column}: {cause}")
NOT_AN_OBJECT = phrase("Files", "The file does not hold a JSON object.")

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
_NUMBER = r"-?[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?"
_TOKEN = re.compile(rf"({_STRING.pattern})(\s*:)?|(NaN|-?Infinity|{_NUMBER})|[{{}}]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
_SQUARE = str.maketrans("{}", "[]")


class BrokenJsonError(DamagedFileError):
    """Holds what stands before the break, from which part of a game may be rescued."""

    intact: object = None


class _UnusableError(Exception):
    """Python's parser does not say where it is, so `_find_unusable` goes through the text again."""


def parse_object(data: bytes) -> dict[str, Any]:
    text = _decode(data)
    if not text.strip():
        raise DamagedFileError(EMPTY)
    if text.count(",") > MAX_VALUES:
        raise BadFileError(TOO_MANY.fill(limit=MAX_VALUES))
    try:
        content = json.loads(
            text, object_pairs_hook=_unique, parse_constant=_finite, parse_float=_finite, parse_int=_whole
        )
        if "\\u" in text and _HALF_CHARACTER.search(json.dumps(content, ensure_ascii=False)):
            raise _UnusableError
    except _UnusableError:
        raise _unusable(text) from None
    except RecursionError:
        raise DamagedFileError(TOO_DEEP.fill(depth=MAX_DEPTH)) from None
    except json.JSONDecodeError as error:
        raise _broken(text, error) from None
    if not isinstance(content, dict):
        raise DamagedFileError(NOT_AN_OBJECT)
    _check_depth(text)
    return content


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # A crash can leave zeros where the end of a file should be.
        return data.decode(encoding).rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        if error.end >= len(data):  # cut off in the middle of a character
            return data.decode(encoding, errors="ignore")
        if not data.decode(encoding, errors="replace").lstrip().startswith("{"):
            raise DamagedFileError(NOT_TEXT) from None
        raise DamagedFileError(ENCODING.fill(line=data.count(b"\n", 0, error.start) + 1)) from None


def _broken(text: str, error: json.JSONDecodeError) -> BrokenJsonError:
    cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
    return _broken_at(
        text, error.pos, (CUT_OFF if cut_off else SYNTAX).fill(line=error.lineno, column=error.colno)
    )


def _unusable(text: str) -> BrokenJsonError:
    at, cause = _find_unusable(text)
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return _broken_at(text, at, AT_PLACE.fill(line=line, column=column, cause=cause))


def _broken_at(text: str, position: int, reason: Phrase) -> BrokenJsonError:
    broken = BrokenJsonError(reason)
    # Up to the last closed object only: a move that is cut short could read as another move.
    whole_objects = text[: text.rfind("}", 0, position) + 1]
    with contextlib.suppress(ValueError):
        broken.intact = pydantic_core.from_json(whole_objects, allow_partial=True, allow_inf_nan=False)
    return broken


def _find_unusable(text: str) -> tuple[int, Phrase]:
    """The position and the cause of the first fault in text that is well-formed as far as that."""
    keys: list[set[str]] = []  # of each open object
    for token in _TOKEN.finditer(text):
        quoted, colon, number = token.groups()
        if token[0] == "{":
            keys.append(set())
        elif token[0] == "}":
            keys.pop()
        elif number:
            if not math.isfinite(float(number)):
                return token.start(), NOT_FINITE.fill(number=number[:20])
        elif _HALF_CHARACTER.search(string := json.loads(quoted)):
            return token.start(), HALF_CHARACTER
        elif colon:
            if string.lower() in keys[-1]:
                return token.start(), REPEATED.fill(key=string.lower()[:40])
            keys[-1].add(string.lower())
    raise AssertionError("the parser found a fault that is not there")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > 1 and len({key.lower() for key, _ in pairs}) < len(pairs):
        raise _UnusableError
    return dict(pairs)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise _UnusableError
    return number


def _whole(text: str) -> int:
    _finite(text)
    return int(text)


def _check_depth(text: str) -> None:
    brackets = _NOT_BRACKET.sub("", _STRING.sub("", text)).translate(_SQUARE)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    if brackets:
        raise DamagedFileError(TOO_DEEP.fill(depth=MAX_DEPTH))
