"""The household, kept on disk, with a signal for each change."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mdapp.app.notices import NoticeChannel
from mdapp.core.seats import Seat
from mdapp.storage.document import Document
from mdapp.storage.household import Household
from mdapp.ui.i18n.text import tr_phrase, translate, write_error_text


class HouseholdStore(QObject):
    player_edited = Signal(object, object)  # a seat as it was, and as it has been saved

    def __init__(self, path: Path, notices: NoticeChannel) -> None:
        super().__init__()
        self._document, self._notices = Document(path, Household), notices
        notices.post("people", tr_phrase(self._document.notice) if self._document.notice else "")

    @property
    def household(self) -> Household:
        return self._document.value

    def apply_change(self, alter: Callable[[Household], Household]) -> None:
        """Change the household, on top of any other copy's changes. It holds even if it can't be saved."""
        before = self._document.refresh()
        if (after := alter(before)) == before:
            return
        try:
            self._document.update(members=after.members)
        except OSError as error:
            words = translate("Players", "The players could not be saved: {cause}.")
            self._notices.post("people", words.format(cause=write_error_text(error)))

    def save_player(self, seat: Seat) -> Seat:
        """Save a player's details, and add a newcomer to the household."""
        kept = seat if seat.member else self._document.refresh().assign_member_id(seat)
        self.apply_change(lambda household: household.with_member(kept))
        return kept
