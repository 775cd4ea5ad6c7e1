"""One look for pages, menus, dialogs and tooltips, whatever the system's is."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from mdapp.core.seats import Colour
from mdapp.ui.resources import RESOURCES

NIGHT = "#14112B"
PANEL = "#251F4A"
TEXT = "#F4EBD3"
MUTED = "#B9B0D8"
ACCENT = "#FFA53C"
PLAYER_COLOURS = {
    Colour.BLUE: "#4468F2",
    Colour.LIGHT_BLUE: "#8FE8FF",
    Colour.RED: "#DE3428",
    Colour.GREEN: "#2BB888",
    Colour.YELLOW: "#FFD83D",
    Colour.PINK: "#FF8FCB",
}
BODY_FONT_SIZE = 16  # pixels
TEXT_FAMILY = "Lato"
TITLE_FAMILY = "Vollkorn"

DEFAULT_COLOURS = {
    "night": NIGHT,
    "panel": PANEL,
    "glass": "rgba(24, 19, 54, 232)",
    "raised": "#3A3170",
    "hover": "#443A84",
    "line": "#5B4F9E",
    "text": TEXT,
    "muted": MUTED,
    "faint": "#7F76A8",
    "ember": ACCENT,
    "flame": "#FFC26E",
    "coal": "#B8651A",
}
HIGH_CONTRAST = {
    "night": "#000000",
    "panel": "#000000",
    "glass": "#000000",
    "raised": "#000000",
    "hover": "#303030",
    "line": "#FFFFFF",
    "text": "#FFFFFF",
    "muted": "#FFFFFF",
    "faint": "#A0A0A0",
    "ember": "#FFD000",
    "flame": "#FFE566",
    "coal": "#FFFFFF",
}


def font(pixels: float, *, title: bool = False) -> QFont:
    """Return the heavy font for text that is painted on a table."""
    face = QFont(TITLE_FAMILY if title else TEXT_FAMILY)
    face.setPixelSize(max(1, round(pixels)))
    face.setWeight(QFont.Weight.Black)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return _with_font_features(face)


def apply(fit: float, text_scale: float, *, high_contrast: bool) -> None:
    """Set the app's palette and style sheet. `fit` scales everything, and `text_scale` only the text."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    colours = HIGH_CONTRAST if high_contrast else DEFAULT_COLOURS
    sheet = _build_style_sheet(colours, fit, text_scale)
    if sheet != application.styleSheet():
        with _gc_paused():
            application.setPalette(_build_palette(colours))
            application.setStyleSheet(sheet)


def load_fonts() -> None:
    """Load the app's fonts, before any widget is made: a Mac has no "Sans Serif" for Qt, and would warn."""
    for file in sorted((RESOURCES / "fonts").glob("*.ttf")):
        if str(file).isascii():
            QFontDatabase.addApplicationFont(str(file))
        else:  # on Windows FreeType cannot open such a path; a font given as data stays in memory
            QFontDatabase.addApplicationFontFromData(file.read_bytes())
    QApplication.setFont(_with_font_features(QFont(TEXT_FAMILY)))


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pause garbage collection: Qt crashes if Python destroys a widget while it restyles them all."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _with_font_features(face: QFont) -> QFont:
    # The title face has old-style digits, whose 1 looks like a small I.
    face.setFeature(QFont.Tag("lnum"), 1)
    # Lato has two heights for a line. A Mac and Windows would take the one that is a fifth taller.
    face.setStyleStrategy(QFont.StyleStrategy.PreferTypoLineMetrics)
    return face


def _build_style_sheet(colours: dict[str, str], fit: float, text_scale: float) -> str:
    words = colours | {"art": (RESOURCES / "art" / "common").as_posix()}
    sheet = (RESOURCES / "theme.qss").read_text(encoding="utf-8")
    # Every size of type grows by as much as body text does: a title twice its size would fill the window.
    growth = BODY_FONT_SIZE * (text_scale - 1)
    font_size = r"(?<=font-size: )(\d+)em"
    sheet = re.sub(font_size, lambda size: f"{round((int(size[1]) + growth) * fit)}px", sheet)
    sheet = re.sub(r"(\d+)em\b", lambda size: f"{round(int(size[1]) * fit)}px", sheet)
    return re.sub(r"\$(\w+)", lambda name: words[name[1]], sheet)


def _build_palette(colours: dict[str, str]) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours["raised"]), QColor(colours["panel"]))
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.BrightText),
        "night": (role.Base, role.ToolTipBase, role.HighlightedText),
        "panel": (role.AlternateBase,),
        "ember": (role.Highlight, role.Link, role.Accent),
        "muted": (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colours[name]))
    return palette
