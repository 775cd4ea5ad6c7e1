"""Checking data against a schema, with the first fault told in plain words."""

import json
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Schema
from mdapp.storage.files import BadFileError, DamagedFileError

SchemaT = TypeVar("SchemaT", bound=Schema)

NEWER = phrase("Files", "The file has format {format} and needs a newer version of the app.")
MISSING_FIELD = phrase("Files", '"{field}" is missing.')
WRONG_VALUE = phrase("Files", '"{field}" cannot be {value}. {expected}')
NOT_AN_OBJECT = phrase("Files", "An object in curly brackets must stand here, not {value}.")
ONE_OF = phrase("Files", "It must be one of: {expected}.")
_LIST = phrase("Files", "It must be a list in square brackets.")
_TOO_LONG = phrase("Files", "Its length must be at most {max_length}.")
_EXPECTED = {
    "enum": ONE_OF,
    "literal_error": ONE_OF,
    "int_type": phrase("Files", "It must be a whole number."),
    "float_type": phrase("Files", "It must be a number."),
    "bool_type": phrase("Files", "It must be true or false."),
    "string_type": phrase("Files", "It must be text in quotation marks."),
    "list_type": _LIST,
    "tuple_type": _LIST,
    "model_type": phrase("Files", "It must be an object in curly brackets."),
    "greater_than": phrase("Files", "It must be more than {gt}."),
    "greater_than_equal": phrase("Files", "It must be at least {ge}."),
    "less_than": phrase("Files", "It must be less than {lt}."),
    "less_than_equal": phrase("Files", "It must be at most {le}."),
    "too_short": phrase("Files", "Its length must be at least {min_length}."),
    "too_long": _TOO_LONG,
    "string_too_long": _TOO_LONG,
}


def validate(schema: type[SchemaT], data: object) -> SchemaT:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        raise DamagedFileError(_explain(error.errors(include_url=False)[0])) from None


def refuse_newer(content: dict[str, Any], newest: int) -> None:
    """Checked before all else, as nothing is known about the rest of a newer file."""
    version = next((value for key, value in content.items() if key.lower() == "format"), None)
    if isinstance(version, int | float) and version > newest:
        raise BadFileError(NEWER.fill(format=excerpt(version).removesuffix(".0")))


def excerpt(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else f"{text[:37]}..."


def _explain(fault: ErrorDetails) -> Phrase:
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    if fault["type"] == "missing":
        return MISSING_FIELD.fill(field=field)
    if not field and fault["type"] == "model_type":
        return NOT_AN_OBJECT.fill(value=excerpt(fault["input"]))
    known = _EXPECTED.get(fault["type"])
    expected = known.fill(**fault.get("ctx", {})) if known else f"{fault['msg']}."
    return WRONG_VALUE.fill(field=field, value=excerpt(fault["input"]), expected=expected)
