"""The design tokens: colours, type and scale. Widgets paint themselves from these, whatever the system."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, Protocol
from weakref import WeakSet

import shiboken6
from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from mdapp.core.seats import Colour
from mdapp.ui.resources import RESOURCES

NIGHT = "#14112B"
PANEL = "#251F4A"
RAISED = "#3A3170"
LINE = "#5B4F9E"
TEXT = "#F4EBD3"
MUTED = "#CFC6E8"
ACCENT = "#FFA53C"
FLAME = "#FFC26E"
BRASS = "#D9A441"
PLAYER_COLOURS = {
    Colour.BLUE: "#4468F2",
    Colour.LIGHT_BLUE: "#8FE8FF",
    Colour.RED: "#DE3428",
    Colour.GREEN: "#2BB888",
    Colour.YELLOW: "#FFD83D",
    Colour.PINK: "#FF8FCB",
}

TEXT_FAMILY = "Lato"
TITLE_FAMILY = "Vollkorn"
# Subsets of Noto Sans CJK. The two languages draw some of the same characters differently.
CJK_FAMILIES = {QLocale.Language.Japanese: "Magic Dance JP", QLocale.Language.Chinese: "Magic Dance SC"}
BODY_SIZE = 18  # units, and so 2.25% of a window that is 800 units high. No text is smaller.
TARGET_SIZE = 48  # units: the least that a finger is asked to hit

ColorRole = QPalette.ColorRole
Weight = QFont.Weight
TEXT_ROLE, MUTED_ROLE, ACCENT_ROLE = ColorRole.WindowText, ColorRole.PlaceholderText, ColorRole.Link


class Ink(NamedTuple):
    """The colours of the text on one kind of surface."""

    text: str
    muted: str
    accent: str


LIGHT_INK = Ink(TEXT, MUTED, FLAME)
DARK_INK = Ink("#33200F", "#5E4426", "#8A2410")
CONTRAST_INK = Ink("#FFFFFF", "#FFFFFF", "#FFE566")
CONTRAST_GROUND, CONTRAST_ACCENT = "#000000", "#FFD000"


class TextStyle(NamedTuple):
    size: int  # in units
    weight: Weight = Weight.Normal
    family: str = TEXT_FAMILY
    colour: ColorRole = TEXT_ROLE


TextRole = Literal[
    "",
    "banner",
    "title",
    "chapter",
    "heading",
    "name",
    "prompt",
    "sentence",
    "figure",
    "strong",
    "muted",
    "quip",
    "story",
    "prose",
    "bubble",
]
TEXT_STYLES: dict[TextRole, TextStyle] = {
    "": TextStyle(BODY_SIZE),
    "banner": TextStyle(64, Weight.Black, TITLE_FAMILY),
    "title": TextStyle(38, Weight.Black, TITLE_FAMILY),
    "chapter": TextStyle(32, Weight.Black, TITLE_FAMILY, ACCENT_ROLE),
    "heading": TextStyle(25, Weight.Black, TITLE_FAMILY, ACCENT_ROLE),
    "name": TextStyle(20, Weight.Black, TITLE_FAMILY),
    "prompt": TextStyle(27, Weight.Black, TITLE_FAMILY),
    "sentence": TextStyle(23, Weight.Bold),
    "figure": TextStyle(28, Weight.Black, colour=ACCENT_ROLE),
    "strong": TextStyle(BODY_SIZE, Weight.Black),
    "muted": TextStyle(BODY_SIZE, colour=MUTED_ROLE),
    "quip": TextStyle(BODY_SIZE, Weight.Bold, colour=ACCENT_ROLE),
    "story": TextStyle(23),
    "prose": TextStyle(20),
    "bubble": TextStyle(BODY_SIZE, Weight.Bold),
}


@dataclass(frozen=True)
class Appearance:
    """What the window's size and the player's settings make of the tokens."""

    scale: float = 1  # pixels to the unit
    text_size: float = 1
    high_contrast: bool = False
    reduced_motion: bool = False


class Themed(Protocol):
    def restyle(self) -> None:
        """Take up the current appearance."""


_appearance = Appearance()
_themed: WeakSet[Themed] = WeakSet()


def scale() -> float:
    """Return the pixels to a unit, for pictures and margins."""
    return _appearance.scale


def text_scale() -> float:
    """Return the pixels to a unit for whatever grows with the text."""
    return _appearance.scale * _appearance.text_size


def px(units: float) -> int:
    return round(units * _appearance.scale)


def is_high_contrast() -> bool:
    return _appearance.high_contrast


def is_motion_reduced() -> bool:
    return _appearance.reduced_motion


def follow(themed: Themed) -> None:
    """Restyle a widget or a layout now, and whenever the appearance changes."""
    _themed.add(themed)
    themed.restyle()


def apply(window: QWidget, appearance: Appearance) -> None:
    global _appearance
    is_new, _appearance = appearance != _appearance, appearance
    window.setFont(text_font(""))
    window.setPalette(window_palette())
    QToolTip.setFont(window.font())
    QToolTip.setPalette(window.palette())
    for themed in list(_themed) if is_new else ():
        if shiboken6.isValid(themed):
            themed.restyle()


def text_font(role: TextRole) -> QFont:
    style = TEXT_STYLES[role]
    # Every size of type grows by as much as body text does: a title twice its size would fill the window.
    size = style.size + BODY_SIZE * (_appearance.text_size - 1)
    return QFont(_font(style.family, px(size), style.weight, QLocale().language()))


def font(pixels: float, *, title: bool = False) -> QFont:
    """Return the heavy font for text that is painted into a picture."""
    return QFont(
        _font(
            TITLE_FAMILY if title else TEXT_FAMILY, max(1, round(pixels)), Weight.Black, QLocale().language()
        )
    )


def ink_palette(ink: Ink) -> QPalette:
    """Return a palette that gives a widget's labels this ink, and leaves its other colours inherited."""
    palette = QPalette()
    for role, colour in zip((TEXT_ROLE, MUTED_ROLE, ACCENT_ROLE), ink, strict=True):
        palette.setColor(role, QColor(colour))
    palette.setColor(ColorRole.Text, QColor(ink.text))
    return palette


def window_palette() -> QPalette:
    """Return the colours of what Qt paints by itself: menus, tooltips and text fields."""
    ink = CONTRAST_INK if is_high_contrast() else LIGHT_INK
    raised, panel, night = (CONTRAST_GROUND,) * 3 if is_high_contrast() else (RAISED, PANEL, NIGHT)
    palette = QPalette(QColor(raised), QColor(panel))
    for colour, roles in (
        (ink.text, (ColorRole.ButtonText, ColorRole.ToolTipText, ColorRole.BrightText)),
        (night, (ColorRole.Base, ColorRole.ToolTipBase, ColorRole.HighlightedText)),
        (panel, (ColorRole.AlternateBase,)),
        (ACCENT, (ColorRole.Highlight, ColorRole.Accent)),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    palette = ink_palette(ink).resolve(palette)
    for role in (ColorRole.Text, ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(ink.text).darker(190))
    return palette


def picker_palette() -> QPalette:
    """Return the colours of Qt's file picker: parchment, as its arrows are black whatever the palette."""
    palette = QPalette(QColor(TEXT))
    palette.setColor(ColorRole.Highlight, QColor(DARK_INK.accent))
    palette.setResolveMask(2**64 - 1)  # or the window's colours would show through
    return palette


def load_fonts() -> None:
    """Load the app's fonts, before any widget is made: a Mac has no "Sans Serif" for Qt, and would warn."""
    for file in sorted((RESOURCES / "fonts").glob("*.[ot]tf")):
        if str(file).isascii():
            QFontDatabase.addApplicationFont(str(file))
        else:  # on Windows FreeType cannot open such a path; a font given as data stays in memory
            QFontDatabase.addApplicationFontFromData(file.read_bytes())
    QApplication.setFont(text_font(""))


@lru_cache(maxsize=128)
def _font(family: str, pixels: int, weight: Weight, language: QLocale.Language) -> QFont:
    # The first family sets the height of a line. Those for CJK are taller, and have no Latin letters.
    own = [CJK_FAMILIES[language]] if language in CJK_FAMILIES else []
    face = QFont([*own, family, *CJK_FAMILIES.values()])
    # Qt caches a font by its first family alone. Without a hint, titles and text would share one fallback.
    face.setStyleHint(QFont.StyleHint.Serif if family == TITLE_FAMILY else QFont.StyleHint.SansSerif)
    face.setPixelSize(pixels)
    face.setWeight(weight)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # The title face has old-style digits, whose 1 looks like a small I.
    face.setFeature(QFont.Tag("lnum"), 1)
    # Lato has two heights for a line. A Mac and Windows would take the one that is a fifth taller.
    face.setStyleStrategy(QFont.StyleStrategy.PreferTypoLineMetrics)
    return face
