"""What the arrow of a lesson or a hint can point at."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF


@dataclass(frozen=True)
class OnBoard:
    """A choice on the board. With a `name`, it counts only while the choice is called that."""

    area: QRectF
    name: str = ""


@dataclass(frozen=True)
class OnButton:
    text: str


@dataclass(frozen=True)
class Ring:
    """A place that is no choice, ringed for the eye and `told` to a screen reader."""

    area: QRectF
    told: str = ""


Target = OnBoard | OnButton | Ring
