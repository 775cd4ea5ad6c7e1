"""The timer by which a face blinks."""

from random import uniform

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from mdapp.ui.cast.expression import Expression
from mdapp.ui.style import theme

SHUT_MS = 130
OPEN_MS = 2500, 6000  # at least and at most, so that no two faces blink in step


class Blinker(QObject):
    """Repaints a widget for a blink now and then, while it shows in the active window and may move."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.is_blinking = False
        self._is_shown = widget.isVisible()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._toggle)
        widget.installEventFilter(self)
        theme.follow(self)

    def applied_to(self, expression: Expression) -> Expression:
        return expression._replace(is_blinking=self.is_blinking)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.Show | QEvent.Type.Hide as kind:
                self._is_shown = kind == QEvent.Type.Show  # `isVisible` stays true in a minimised window
                self.restyle()
            case QEvent.Type.WindowActivate | QEvent.Type.WindowDeactivate:
                self.restyle()
        return False

    def restyle(self) -> None:
        if self.is_blinking:
            self._toggle()
        if self._is_shown and self._widget.isActiveWindow() and not theme.is_motion_reduced():
            self.timer.start(round(uniform(*OPEN_MS)))
        else:
            self.timer.stop()

    @property
    def _widget(self) -> QWidget:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        return widget

    def _toggle(self) -> None:
        self.is_blinking = not self.is_blinking
        self.timer.start(SHUT_MS if self.is_blinking else round(uniform(*OPEN_MS)))
        self._widget.update()
