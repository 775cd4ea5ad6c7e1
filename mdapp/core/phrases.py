"""Sentences as values, so that code without Qt can give reasons that the window translates."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

NO_COUNT = -1


@dataclass(frozen=True)
class Phrase:
    """English text with `{named}` blanks, and the values that fill them.

    A count that takes a plural is written in the plural, as in "%n stones", and filled with `n=count`.
    The translation files, English too, hold its other forms.
    """

    context: str
    text: str
    values: tuple[tuple[str, object], ...] = ()
    count: int = NO_COUNT

    def fill(self, n: int = NO_COUNT, **values: object) -> Self:
        """Return a copy with values for its blanks, and `n` as its plural count."""
        return replace(self, values=tuple(values.items()), count=n)

    def render(self, translate: Callable[["Phrase"], str]) -> str:
        """Return the translated sentence with its blanks filled. Values are never read as templates."""
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values
        }
        return translate(self).format(**values)

    def __str__(self) -> str:
        return self.render(lambda words: words.text.replace("%n", str(words.count)))


def phrase(context: str, text: str) -> Phrase:
    """Mark text for translation. Qt Linguist finds these calls by name, so pass literals."""
    return Phrase(context, text)
