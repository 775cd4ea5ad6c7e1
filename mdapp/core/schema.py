"""The pydantic base classes of everything that is written to a file."""

import json
from typing import Annotated, Self

from pydantic import (
    AllowInfNan,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Strict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticUseDefault


def _whole_float_to_int(number: object) -> object:
    """Turn 4.0 into 4, as some programs write every number with a point."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


# Strict, so that `true` or "4" is never taken for a number.
Whole = Annotated[int, Strict(), BeforeValidator(_whole_float_to_int)]
Number = Annotated[float, Strict(), AllowInfNan(False)]
Flag = Annotated[bool, Strict()]


def normalise_keyword(word: object) -> object:
    """Spell a keyword as the format does: "Light Blue" is `light_blue`."""
    return word.strip().lower().replace(" ", "_").replace("-", "_") if isinstance(word, str) else word


def _default_if_invalid(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


# For a field that is newer than its file's format: another program may have used the name for something else.
DefaultIfInvalid = WrapValidator(_default_if_invalid)


class Schema(BaseModel):
    """The frozen base of saved models. It takes keys in any case, and keeps unknown ones for saving."""

    model_config = ConfigDict(
        frozen=True, extra="allow", defer_build=True, validate_by_name=True, serialize_by_alias=True
    )

    @model_validator(mode="before")
    @classmethod
    def _lowercase_known_keys(cls, data: object) -> object:
        if not isinstance(data, dict) or all(key.islower() for key in data):
            return data
        known = {field.serialization_alias or name for name, field in cls.model_fields.items()}
        return {key.lower() if key.lower() in known else key: value for key, value in data.items()}

    def as_json(self) -> dict[str, object]:
        """Return plain data, without the optional fields that stand at their defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def updated_with(self, other: Self) -> Self:
        """Return a copy with the fields that `other` was given. Unlike a dict's keys, mypy checks those."""
        return self.model_copy(update={name: getattr(other, name) for name in other.model_fields_set})


class Move(Schema):
    """The base of a game's moves. Each kind narrows `do` to its own word, which is also the default."""

    do: str

    def as_json(self) -> dict[str, object]:
        return {"do": self.do} | super().as_json()

    @property
    def json_line(self) -> str:
        """The move as one line of JSON in a record."""
        return json.dumps(self.as_json(), ensure_ascii=False)
