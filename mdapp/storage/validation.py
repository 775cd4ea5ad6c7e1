"""Checking parsed JSON against a schema, and naming the first fault."""

import json
from itertools import islice
from typing import TypeVar

from pydantic import ValidationError

from mdapp.core.phrases import phrase
from mdapp.core.schema import Schema
from mdapp.storage.files import BadFileError, DamagedFileError
from mdapp.storage.json_text import field_name, parse_object, walk
from mdapp.storage.limits import MAX_KNOWN_VALUES, MAX_LETTERS

SchemaT = TypeVar("SchemaT", bound=Schema)

NEWER = phrase("Files", "The file has format {format} and needs a newer version of the app.")
MISSING_FIELD = phrase("Files", '"{field}" is missing.')
WRONG_VALUE = phrase("Files", '"{field}" can\'t be {value}. {expected}')
LONG_FIELD = phrase("Files", '"{field}" is too long.')
NOT_AN_OBJECT = phrase("Files", "This must be an object in curly brackets, not {value}.")

_EXCERPT = 40  # characters


def validate(schema: type[SchemaT], data: object) -> SchemaT:
    """Build a schema from parsed JSON. Raises `DamagedFileError`, which names the first fault."""
    if not isinstance(data, dict):
        raise DamagedFileError(NOT_AN_OBJECT.fill(value=excerpt(data)))
    known = schema.model_fields.keys() - {"moves"}  # a record's moves come here one at a time
    _refuse_long({key: value for key, value in data.items() if key.lower() in known})
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
    field = field_name(fault["loc"])
    if fault["type"] == "missing":
        raise DamagedFileError(MISSING_FIELD.fill(field=field))
    expected = f"{fault['msg']}."
    raise DamagedFileError(WRONG_VALUE.fill(field=field, value=excerpt(fault["input"]), expected=expected))


def refuse_newer(content: dict[str, object], newest: int) -> None:
    """Refuse a file of a newer format. Call this first, as nothing is known about the rest of such a file."""
    version = next((value for key, value in content.items() if key.lower() == "format"), None)
    if isinstance(version, int | float) and version > newest:
        raise BadFileError(NEWER.fill(format=excerpt(version).removesuffix(".0")))


def parse_versioned(schema: type[SchemaT], data: bytes, newest: int) -> SchemaT:
    """Build a schema from the bytes of a JSON file that has a `format`. Raises `BadFileError`."""
    content = parse_object(data)
    refuse_newer(content, newest)
    return validate(schema, {key: value for key, value in content.items() if key != "format"})


def excerpt(value: object) -> str:
    """Give the beginning of a value as JSON."""
    pieces = json.JSONEncoder(ensure_ascii=False).iterencode(value)
    text = "".join(piece[: _EXCERPT + 1] for piece in islice(pieces, _EXCERPT + 1))
    return text if len(text) <= _EXCERPT else f"{text[: _EXCERPT - 3]}..."


def _refuse_long(fields: dict[str, object]) -> None:
    for count, (location, value) in enumerate(walk(fields)):
        if count > MAX_KNOWN_VALUES or (isinstance(value, str) and len(value) > MAX_LETTERS):
            raise DamagedFileError(LONG_FIELD.fill(field=field_name(location[:1])))
