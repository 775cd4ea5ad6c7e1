"""Push buttons, painted as planks, cards and brass studs."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from mdapp.ui.input.presses import is_from_touch_screen
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.label import escape_tooltip

SWIPE_DISTANCE = 16  # pixels
# In units.
PICTURE_SIZE, PICTURE_GAP = 30, 8
SHADOW, GIVE = 3, 2  # beneath a button, and how far it sinks when pressed

ButtonRole = Literal["", "primary", "card", "bare"]
_SKINS: dict[ButtonRole, skin.Skin] = {"": skin.PLANK, "primary": skin.EMBER, "card": skin.TAG}
_TEXT_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_ANY_LENGTH = 10_000


def escape_mnemonics(text: str) -> str:
    return text.replace("&", "&&")


def shows_focus(widget: QWidget) -> bool:
    """True if a widget has the focus, in a window where the keys have been used to move it."""
    return widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


class SwipeDetector:
    """Tells a tap from a swipe, which Qt takes for a click as the scrolled widget follows the finger."""

    def __init__(self) -> None:
        self._start = QPointF()

    def record_press(self, press: QMouseEvent) -> None:
        self._start = press.globalPosition()

    def has_moved_vertically(self, release: QMouseEvent) -> bool:
        moved = release.globalPosition() - self._start
        return abs(moved.y()) > max(SWIPE_DISTANCE, abs(moved.x()))

    def has_moved(self, release: QMouseEvent) -> bool:
        return (release.globalPosition() - self._start).manhattanLength() > SWIPE_DISTANCE


class Button(QPushButton):
    """A push button with plain text that wraps if it must. Enter presses it as well as Space.

    A subclass with a look of its own overrides `paint_face` or `paint_content`.
    """

    is_round = False
    is_switch = False  # so that the voice says whether it is on

    def __init__(
        self,
        text: str = "",
        act: Callable[[], object] | None = None,
        role: ButtonRole = "",
        picture: str = "",
    ) -> None:
        super().__init__(escape_mnemonics(text))
        self.act, self.role, self.picture = act, role, picture
        self._tap = SwipeDetector()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._on_clicked)
        theme.follow(self)

    @property
    def plain_text(self) -> str:
        return self.text().replace("&&", "&")

    def set_role(self, role: ButtonRole) -> None:
        if role != self.role:
            self.role = role
            self.restyle()

    def set_picture(self, picture: str) -> None:
        if picture != self.picture:
            self.picture = picture
            self.updateGeometry()
            self.update()

    def restyle(self) -> None:
        self.setFont(theme.text_font("name"))
        if surface := _SKINS.get(self.role):
            self.setPalette(theme.ink_palette(surface.ink))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return self._size_within(_ANY_LENGTH)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._size_within(0).width(), theme.px(theme.TARGET_SIZE))

    def heightForWidth(self, width: int) -> int:
        return self._size_within(width).height()

    def paint_face(self, painter: QPainter) -> None:
        """Paint what the button is made of."""
        is_hovered = self.underMouse() and self.isEnabled()
        if surface := _SKINS.get(self.role):
            surface.paint(painter, self.rect(), is_hovered=is_hovered)
        elif is_hovered or self.isChecked():
            painter.setOpacity(0.35)
            skin.SLOT.paint(painter, self.rect())
            painter.setOpacity(1)
        if self.isChecked():
            skin.paint_outline(painter, self.rect(), theme.ACCENT, is_round=self.is_round)

    def paint_content(self, painter: QPainter) -> None:
        """Paint the picture and the text, side by side in the middle."""
        room = self.rect().marginsRemoved(self._text_margins())
        if self.picture:
            size = theme.px(PICTURE_SIZE)
            words = self.fontMetrics().boundingRect(room, _TEXT_FLAGS, self.plain_text)
            left = words.left() - theme.px(PICTURE_SIZE + PICTURE_GAP)
            left = left if self.text() else (self.width() - size) // 2
            area = QRectF(left, room.center().y() - size // 2 + 1, size, size)
            art.paint_cached(painter, self.picture, area, self.palette().color(theme.TEXT_ROLE).name())
        painter.setPen(self.palette().color(theme.TEXT_ROLE))
        painter.drawText(room, _TEXT_FLAGS | Qt.TextFlag.TextDontClip, self.plain_text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            painter.translate(0, theme.px(GIVE) * self.isDown())
            self.paint_face(painter)
            self.paint_content(painter)
            if shows_focus(self):
                skin.paint_outline(painter, self.rect(), "#FFFFFF", is_round=self.is_round)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap.record_press(event)
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if is_from_touch_screen(event) and self._tap.has_moved(event):
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def _text_margins(self) -> QMargins:
        side = _SKINS[self.role].padding if self.role in ("", "primary") and len(self.text()) > 2 else 12
        lead = PICTURE_SIZE + PICTURE_GAP if self.picture and self.text() else 0
        return QMargins(*map(theme.px, (side + lead, 6, side, 6 + SHADOW)))

    def _size_within(self, width: int) -> QSize:
        margins = self._text_margins()
        room = QRect(0, 0, max(1, width - margins.left() - margins.right()), _ANY_LENGTH)
        words = self.fontMetrics().boundingRect(room, _TEXT_FLAGS, self.plain_text).size()
        least = theme.px(theme.TARGET_SIZE + SHADOW)
        return (words + QSize(1, 0)).grownBy(margins).expandedTo(QSize(least, least))

    def _on_clicked(self) -> None:
        if self.act:
            self.act()


class RoundButton(Button):
    """A brass stud with a picture. Its name is its tooltip, and what a screen reader says."""

    is_round = True

    def __init__(self, picture: str, name: str, act: Callable[[], object], size: int = 56) -> None:
        super().__init__("", act, "bare", picture)
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_name(name)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(name))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size), theme.px(self._size))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        is_lit = self.isChecked() or (self.underMouse() and self.isEnabled())
        art.paint_cached(painter, "frame/stud", QRectF(self.rect()), "#8C5A2E" if is_lit else "#5A3319")

    def paint_content(self, painter: QPainter) -> None:
        inset = round(self.width() * 0.22)
        area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset).translated(0, -self.width() // 40)
        art.paint_cached(painter, self.picture, area, theme.TEXT)
