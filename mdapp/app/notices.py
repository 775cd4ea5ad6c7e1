"""Passes warnings that don't stop play to the bar at the top of the window."""

from PySide6.QtCore import QObject, Signal


class NoticeChannel(QObject):
    posted = Signal(str, str)

    def post(self, topic: str, message: str) -> None:
        """Post a message in place of its topic's last one. An empty message withdraws that one."""
        self.posted.emit(topic, message)
