"""The household, kept on disk, with a signal for each change."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mdapp.app.notices import Notices
from mdapp.core.seats import Seat
from mdapp.storage.document import Document
from mdapp.storage.household import Household
from mdapp.ui.i18n.text import failure, say, translate


class People(QObject):
    edited = Signal(object, object)  # a seat as it was, and as it has been saved

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__()
        self._document, self._notices = Document(path, Household), notices
        notices.post("people", say(self._document.notice) if self._document.notice else "")

    @property
    def household(self) -> Household:
        return self._document.value

    def change(self, alter: Callable[[Household], Household]) -> None:
        """It builds on whatever another copy of the app has changed, and holds even if it cannot be saved."""
        before = self._document.refresh()
        if (after := alter(before)) == before:
            return
        try:
            self._document.update(members=after.members)
        except OSError as error:
            words = translate("Players", "The players could not be saved: {cause}.")
            self._notices.post("people", words.format(cause=failure(error)))

    def keep(self, seat: Seat) -> Seat:
        """Save a member's seat, or make a member of a newcomer."""
        kept = seat if seat.member else self._document.refresh().enrolled(seat)
        self.change(lambda household: household.keeping(kept))
        return kept
