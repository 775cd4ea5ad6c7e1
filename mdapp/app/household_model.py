"""The household as the window uses it: saved without waiting, with a notice for anything that goes wrong."""

from PySide6.QtCore import QObject, QTimer, Signal

from mdapp.app.notices import NoticeChannel
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Seat
from mdapp.storage.household.players import with_new_id
from mdapp.storage.household.store import HouseholdStore
from mdapp.storage.household.tables import Change
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase

RETRY_MS = 400
PLAY_ON = phrase("Players", "{problem} You can keep playing, and the app will try to save again.")


class HouseholdModel(QObject):
    """Reads and changes the store, and tries again on a timer for as long as that fails."""

    player_edited = Signal(object, object)  # a seat as it was, and as it has been saved
    player_picked = Signal(object)  # who has just been made, on the way to a seat
    seats_chosen = Signal(object)  # the answer to `routes.WhoIsPlaying`
    reloaded = Signal()  # more is known now than when the page was built

    def __init__(self, store: HouseholdStore, notices: NoticeChannel) -> None:
        super().__init__()
        self.store, self._notices = store, notices
        self._told_problem: Phrase | None = None
        self._told_repairs = 0
        self._was_stale = False
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._timer.timeout.connect(self._retry)

    def open_quickly(self) -> None:
        self.store.open_quickly()
        if self.store.problem or self.store.repairs:
            self._tell_player()

    def sync(self, change: Change | None = None) -> None:
        """Catch up with the file, and make any change. That holds even if it can't be saved yet."""
        self.store.sync(change)
        self._tell_player()

    def save_player(self, seat: Seat) -> Seat:
        """Save a player's details. A guest joins the household, with an id of their own."""
        player = seat if seat.member else with_new_id(seat)
        self.sync(lambda household: household.players.save(player))
        return player

    def save_before_quitting(self) -> bool:
        """Save what waits, and return false if that fails. With a newer app's file, that was told at once."""
        if self.store.has_unsaved_changes:
            self.sync()
        return self.store.is_refused or not self.store.has_unsaved_changes

    def close(self) -> None:
        self._timer.stop()

    def _tell_player(self) -> None:
        store = self.store
        self._was_stale |= not store.is_current
        if news := store.repairs[self._told_repairs :]:
            self._told_repairs += len(news)
            self._notices.post("household repairs", join_sentences(*map(tr_phrase, news)))
        # A problem is told only if it's still there on the next try: another copy's lock is gone by then.
        if (store.problem or self._told_problem or self._was_stale) and not self._timer.isActive():
            self._timer.start()

    def _retry(self) -> None:
        self.sync()
        if (problem := self.store.problem) != self._told_problem:
            self._told_problem = problem
            words = problem if self.store.is_refused else problem and PLAY_ON.fill(problem=problem)
            self._notices.post("household", tr_phrase(words) if words else "")
        if self._was_stale and self.store.is_current:
            self._was_stale = False
            self.reloaded.emit()
        if self.store.is_refused or not problem:
            self._timer.stop()
