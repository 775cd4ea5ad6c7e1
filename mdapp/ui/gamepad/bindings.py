"""What a controller's buttons do on a page, and how each brand labels them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from mdapp.storage.settings import Settings
from mdapp.ui.gamepad.pad import Control, Pad, PadBrand
from mdapp.ui.style import art, theme

_PLACES = ("east", "south", "north", "west")
_SYMBOLS = ("cross", "circle", "square", "triangle")
_LABELS = {
    PadBrand.XBOX: ("A", "B", "X", "Y", "LB", "RB", "View", "Menu", "LS", "RS", "RT"),
    PadBrand.PLAYSTATION: (*_SYMBOLS, "L1", "R1", "Share", "Options", "LS", "RS", "R2"),
    PadBrand.NINTENDO: ("A", "B", "X", "Y", "L", "R", "\N{MINUS SIGN}", "+", "LS", "RS", "ZR"),
    # The left one has arrows and the right one letters, all lying on their side. So these show the place.
    PadBrand.JOY_CON: (*_PLACES, "SL", "SR", "ZL/ZR", "+/\N{MINUS SIGN}", "stick", "", ""),
}
_LABELLED = (
    *(Control.CONFIRM, Control.BACK, Control.WEST, Control.NORTH, Control.PREVIOUS, Control.NEXT),
    *(Control.SELECT, Control.START, Control.MAIN_STICK, Control.OTHER_STICK, Control.TRIGGER),
)
_SHAPES = (*_SYMBOLS, *_PLACES, "stick")  # these labels name pictures
_XBOX_COLOURS = {"A": "#7BD66A", "B": "#FF7A70", "X": "#6FB4FF", "Y": "#FFD84D"}


@dataclass(frozen=True)
class GamepadBinding:
    """What a controller's button does now, and its label in the legend.

    A stick's `act` is called for as long as it is pushed well out.
    With no `act`, it only labels what the button does anyway. With no `label`, the legend leaves it out.
    """

    control: Control
    label: str
    act: Callable[[Pad], object] | None = None
    applies_to: Callable[[Pad], bool] = lambda _: True
    widget: QWidget | None = None  # that wears the picture of the button


@runtime_checkable
class GamepadAware(Protocol):
    """A widget whose controller bindings apply while the focus is inside it."""

    def gamepad_bindings(self) -> list[GamepadBinding]: ...


@runtime_checkable
class GamepadSteered(Protocol):
    """A widget with its own way to move the focus that is inside it."""

    def steer(self, focus: QWidget, stops: Sequence[QWidget], way: complex) -> bool:
        """Move the focus among the stops, or return false to leave that to where they stand."""


def button_binding(control: Control, button: QAbstractButton) -> GamepadBinding:
    """Bind a control to a button on the screen, which wears its picture while it can be pressed."""
    label = (button.text() or button.accessibleName()) if button.isEnabled() else ""
    return GamepadBinding(control, label, lambda _: button.click(), widget=button)


def button_label(control: Control, pad: Pad, settings: Settings) -> str:
    """Return the label printed on the button or stick for a control, after any swap in the settings."""
    for pair, is_swapped in (
        ({Control.CONFIRM, Control.BACK}, settings.swap_buttons),
        ({Control.MAIN_STICK, Control.OTHER_STICK}, settings.swap_sticks and pad.has_two_sticks),
    ):
        if is_swapped and control in pair:
            [control] = pair - {control}
    return _LABELS[pad.make][_LABELLED.index(control)]


def button_glyph_width(label: str, height: float) -> float:
    if len(label) == 1 or label in _SHAPES:
        return height
    return QFontMetricsF(theme.font(0.55 * height)).horizontalAdvance(label) + 0.6 * height


def paint_button_glyph(painter: QPainter, label: str, make: PadBrand | None, area: QRectF) -> None:
    """Paint the picture of a controller's button, or with no `make`, of a keyboard key."""
    corner = area.height() / (2 if make else 5)
    painter.setPen(QPen(QColor(theme.TEXT), 1.5))
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), corner, corner)
    if label in _SHAPES:
        art.paint_cached(painter, f"gamepad/{label}", area)
        return
    painter.setPen(QColor(_XBOX_COLOURS.get(label, theme.TEXT) if make is PadBrand.XBOX else theme.TEXT))
    painter.setFont(theme.font((0.66 if len(label) == 1 else 0.55) * area.height()))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, label)
