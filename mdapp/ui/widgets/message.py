"""Text that is never cut off: a long word, such as a path, breaks anywhere, and what is too tall scrolls."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QSizePolicy, QTextEdit


class MessageText(QTextEdit):
    """Read-only text that wraps anywhere and scrolls, so that it is never cut off."""

    def __init__(self, text: str = "") -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setObjectName("message")
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        self.setPlainText(text)
        self.setAccessibleName(text)
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        self.ensurePolished()
        trial = self.document().clone()
        trial.setDefaultFont(self.font())
        trial.setTextWidth(width)
        return math.ceil(trial.size().height())

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
