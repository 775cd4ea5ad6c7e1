"""JSON as people have it, after Notepad, mail or an edit by hand."""

import json
import math
import re
from collections import Counter
from typing import Any

import pydantic_core

from mdapp.core.phrases import phrase
from mdapp.storage.files import BadFileError, DamagedFileError
from mdapp.storage.limits import MAX_DEPTH, MAX_VALUES

EMPTY = phrase("Files", "The file is empty.")
ENCODING = phrase("Files", "Line {line} is not Unicode text. Save the file as UTF-8.")
SYNTAX = phrase("Files", "The JSON is broken at line {line}, column {column}.")
CUT_OFF = phrase("Files", "The file is cut off at line {line}.")
TOO_DEEP = phrase("Files", "The JSON is nested more than {depth} levels deep.")
TOO_MANY = phrase("Files", "The file holds more than {limit} values.")
REPEATED = phrase("Files", 'The key "{key}" stands twice in one object.')
NOT_FINITE = phrase("Files", "{number} is not a usable number.")
HALF_CHARACTER = phrase("Files", "The text holds half a Unicode character.")
NOT_AN_OBJECT = phrase("Files", "The file does not hold a JSON object.")

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
_SQUARE = str.maketrans("{}", "[]")


class BrokenJsonError(DamagedFileError):
    """Holds what stands before the break, from which part of a game may be rescued."""

    intact: Any = None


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
    except RecursionError:
        raise DamagedFileError(TOO_DEEP.fill(depth=MAX_DEPTH)) from None
    except json.JSONDecodeError as error:
        raise _broken(text, error) from None
    if not isinstance(content, dict):
        raise DamagedFileError(NOT_AN_OBJECT)
    _check_depth(text)
    if "\\u" in text:
        _check_characters(content)
    return content


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # A crash can leave zeros where the end of a file should be.
        return data.decode(encoding).rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        if error.end >= len(data):  # cut off in the middle of a character
            return data.decode(encoding, errors="ignore")
        raise DamagedFileError(ENCODING.fill(line=data.count(b"\n", 0, error.start) + 1)) from None


def _broken(text: str, error: json.JSONDecodeError) -> BrokenJsonError:
    cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
    broken = BrokenJsonError((CUT_OFF if cut_off else SYNTAX).fill(line=error.lineno, column=error.colno))
    # Up to the last closed object only: a move that is cut short could read as another move.
    whole_objects = text[: text.rfind("}", 0, error.pos) + 1]
    try:
        broken.intact = pydantic_core.from_json(whole_objects, allow_partial=True, allow_inf_nan=False)
    except ValueError:
        broken.intact = None
    return broken


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > 1 and len({key.lower() for key, _ in pairs}) < len(pairs):
        [(key, _)] = Counter(key.lower() for key, _ in pairs).most_common(1)
        raise DamagedFileError(REPEATED.fill(key=key[:40]))
    return dict(pairs)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise DamagedFileError(NOT_FINITE.fill(number=text[:20]))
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


def _check_characters(content: dict[str, Any]) -> None:
    try:
        json.dumps(content, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise DamagedFileError(HALF_CHARACTER) from None
