"""A game's rules as the app tells them."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QPainter

ILLUSTRATION = (280, 150)


@dataclass(frozen=True)
class Section:
    """One idea. `illustrate` paints into a box of the size `ILLUSTRATION`."""

    title: str
    text: str
    illustrate: Callable[[QPainter], None] | None = None
