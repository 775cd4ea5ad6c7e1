"""Labels, which always show plain text."""

import html
import math
import unicodedata

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPaintEvent, QTextDocument, QTextOption
from PySide6.QtWidgets import QLabel, QSizePolicy

from mdapp.ui.style import skin, theme
from mdapp.ui.style.theme import TextRole

ACCENT_HEIGHT = 0.12  # of the type's size


def escape_tooltip(text: str) -> str:
    """Return a tooltip that shows text as typed; Qt would otherwise guess that it is HTML."""
    return f"<qt>{html.escape(text)}</qt>"


class Label(QLabel):
    """A label in one of the theme's text styles. It takes its ink from the surface that it lies on."""

    def __init__(
        self, text: str = "", role: TextRole = "", *, centred: bool = False, wrap: bool = True
    ) -> None:
        super().__init__(wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
        self.role = role
        theme.follow(self)
        self.setText(text)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def setText(self, text: str) -> None:
        super().setText(text)
        self._make_room_for_accents()

    def _make_room_for_accents(self) -> None:
        """Lato's line ends just above its capitals, and would cut the accent off an É."""
        text, margins = self.text(), self.contentsMargins()
        if not text.isascii() and any(each.isupper() and unicodedata.decomposition(each) for each in text):
            margins.setTop(max(margins.top(), math.ceil(ACCENT_HEIGHT * self.font().pixelSize())))
            self.setContentsMargins(margins)

    def set_role(self, role: TextRole) -> None:
        if role != self.role:
            self.role = role
            self.restyle()

    def restyle(self) -> None:
        self.setFont(theme.text_font(self.role))
        self.setForegroundRole(theme.TEXT_STYLES[self.role].colour)
        self._make_room_for_accents()


class ElidedLabel(Label):
    """A one-line label that ends in dots where it does not fit, with the whole text as its tooltip."""

    def __init__(self, text: str = "", role: TextRole = "strong", *, centred: bool = False) -> None:
        super().__init__("", role, centred=centred, wrap=False)
        self.set_full_text(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_full_text(self, text: str) -> None:
        self.setText(" ".join(text.split()))
        self.setToolTip(escape_tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(
                self.contentsRect(),
                self.alignment() | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextDontClip,
                shown,
            )


class SpeechBubble(Label):
    """A few words on a scrap of parchment."""

    def __init__(self, text: str = "", *, centred: bool = False) -> None:
        super().__init__(text, "bubble", centred=centred)

    def restyle(self) -> None:
        super().restyle()
        self.setPalette(theme.ink_palette(skin.TAG.ink))
        self.setContentsMargins(*map(theme.px, (15, 10, 15, 13)))

    def resize_to_text(self, widest: int) -> None:
        margins = self.contentsMargins()
        line = self.fontMetrics().horizontalAdvance(self.text()) + margins.left() + margins.right() + 2
        width = max(min(line, widest), self.minimumSizeHint().width())
        self.resize(width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            skin.TAG.paint(painter, self.rect())
        super().paintEvent(event)


class MessageLabel(Label):
    """A label that is never cut off: a word that is too long for a line, such as a path, breaks anywhere."""

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._laid_out(width).size().height())

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        document, context = self._laid_out(self.width()), QAbstractTextDocumentLayout.PaintContext()
        palette = self.palette()
        palette.setColor(theme.ColorRole.Text, palette.color(self.foregroundRole()))
        context.palette = palette
        with QPainter(self) as painter:
            painter.translate(0, max(0, self.height() - document.size().height()) // 2)
            document.documentLayout().draw(painter, context)

    def _laid_out(self, width: int) -> QTextDocument:
        option = QTextOption(self.alignment())
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document = QTextDocument(defaultFont=self.font(), documentMargin=0, textWidth=width)
        document.setDefaultTextOption(option)
        document.setPlainText(self.text())
        return document
