"""A small versioned JSON file that holds one value, such as the settings."""

import json
import os
from pathlib import Path
from typing import Generic, TypeVar

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Schema
from mdapp.storage.files import (
    BadFileError,
    DamagedFileError,
    NotWrittenError,
    UnreadableFileError,
    read_with_spare,
    write_with_spare,
)
from mdapp.storage.json_text import parse_object
from mdapp.storage.validation import refuse_newer, validate

SchemaT = TypeVar("SchemaT", bound=Schema)

FORMAT = 1
ABOUT = phrase("Files", "{file}: {cause}")
LEFT_ALONE = phrase("Files", "{file}: {cause} It is left as it is, and changes will not be kept.")


class Document(Generic[SchemaT]):
    """A JSON file's value, or else its spare's or the schema's defaults. `notice` says what went wrong."""

    def __init__(self, path: Path | None, schema: type[SchemaT]) -> None:
        """Load the file. With no path, the value lives in memory only."""
        self._path = path
        self._schema = schema
        self._unsaved: dict[str, object] = {}
        self.notice: Phrase | None = None
        self.value = schema.model_construct()
        self._load()

    def refresh(self) -> SchemaT:
        """Reload and return the value, to build on what another copy of the app has changed."""
        self._load()
        self.value = self.value.model_copy(update=self._unsaved)
        return self.value

    def update(self, **changes: object) -> None:
        """Change fields and save. After an `OSError` the change holds, and is saved with the next."""
        self._unsaved |= changes
        trouble = self._load()  # another copy of the app may have changed other fields
        self.value = self.value.model_copy(update=self._unsaved)
        if trouble:
            raise trouble  # what cannot be read must not be overwritten
        if self._path:
            write_with_spare(self._path, self._serialise())
        self._unsaved = {}

    def _serialise(self) -> bytes:
        data = json.dumps({"format": FORMAT} | self.value.as_json(), ensure_ascii=False, indent=2).encode()
        try:
            self._parse(data)
        except BadFileError as refusal:
            raise NotWrittenError(refusal.reason) from None
        return data

    def _load(self) -> OSError | None:
        if self._path is None or not os.path.exists(self._path):  # noqa: PTH110 - never raises, unlike Path's
            return None
        try:
            self.value, self.notice = read_with_spare(self._path, self._parse)
        except DamagedFileError as damage:
            self.notice = damage.reason
        except UnreadableFileError as refusal:
            self.notice = ABOUT.fill(file=self._path.name, cause=refusal.reason)
            return refusal.error
        except BadFileError as refusal:
            self.notice = LEFT_ALONE.fill(file=self._path.name, cause=refusal.reason)
            self._path = None
        return None

    def _parse(self, data: bytes) -> SchemaT:
        content = parse_object(data)
        refuse_newer(content, FORMAT)
        return validate(self._schema, {key: value for key, value in content.items() if key != "format"})
