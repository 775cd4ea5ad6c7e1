"""A game's rules as the app tells them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from PySide6.QtGui import QPainter

from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.plate import STAGE_SIZE

ILLUSTRATION_SIZE = STAGE_SIZE


@dataclass(frozen=True)
class RuleSection:
    """One section of a rulebook. `illustrate` paints into a box of `ILLUSTRATION_SIZE`, before `scenery`."""

    title: str
    text: str
    illustrate: Callable[[QPainter], None] | None = None
    scenery: str = "scenery/glade"

    @classmethod
    def for_current_game(cls, facts: Iterable[str]) -> Self:
        """Build the "In this game" section, which lists the options of the game being played."""
        return cls(translate("Setup", "In this game"), "\n".join(f"• {fact}" for fact in facts))
