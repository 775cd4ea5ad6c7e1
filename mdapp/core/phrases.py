"""Sentences as values, so that code without Qt can give reasons that the window translates."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Phrase:
    """English text with `{named}` blanks, and the values that fill them."""

    context: str
    text: str
    values: tuple[tuple[str, object], ...] = ()

    def fill(self, **values: object) -> Self:
        return replace(self, values=tuple(values.items()))

    def render(self, translate: Callable[[str, str], str]) -> str:
        """The sentence in another language. Values are never read as templates."""
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values
        }
        return translate(self.context, self.text).format(**values)

    def __str__(self) -> str:
        return self.render(lambda _context, text: text)


def phrase(context: str, text: str) -> Phrase:
    """Mark text for translation. Qt Linguist finds these calls by name, so pass literals."""
    return Phrase(context, text)
