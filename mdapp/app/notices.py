"""Trouble that does not stop play, on its way to the bar at the top of the window."""

from PySide6.QtCore import QObject, Signal


class NoticeChannel(QObject):
    posted = Signal(str, str)

    def post(self, topic: str, message: str) -> None:
        """It replaces the topic's last; an empty message withdraws it."""
        self.posted.emit(topic, message)
