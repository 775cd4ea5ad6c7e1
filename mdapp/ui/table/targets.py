"""What the arrow of a lesson or a hint can point at."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF


@dataclass(frozen=True)
class SpotTarget:
    """A choice on the board for the arrow. With a `name`, it counts only while it is called that."""

    area: QRectF
    name: str = ""


@dataclass(frozen=True)
class ButtonArrowTarget:
    text: str


@dataclass(frozen=True)
class AreaTarget:
    """An area that is no choice, which the arrow circles and describes to a screen reader."""

    area: QRectF
    screen_reader_text: str = ""


ArrowTarget = SpotTarget | ButtonArrowTarget | AreaTarget
