"""A match on the table, with the file that it is saved to."""

import logging
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.storage.library import Save
from mdapp.storage.records import format_record
from mdapp.ui.kit import kit_of
from mdapp.ui.room import Room
from mdapp.ui.text import failure

if TYPE_CHECKING:
    from mdapp.ui.table import Table

_log = logging.getLogger(__name__)


class Sitting(QObject):
    saved = Signal()  # or failed to: see `trouble`

    def __init__(self, match: Match[Any], room: Room, save: Save | None) -> None:
        """With no `save`, nothing is written."""
        super().__init__()
        self.match = match
        self.save = save
        if save:
            match.fix_identity()
        self.pending: Move | None = None
        self.trouble = ""  # why the last save failed
        self._kept_elsewhere = False
        self.kit = kit_of(match.game)
        self.table: Table[Any, Any] = self.kit.table(match, room)
        self.table.changed.connect(self._changed)

    def record(self) -> bytes:
        return format_record(self.match, self.pending)

    def write(self) -> None:
        if self.save is None:
            return
        try:
            self.save.write(self.match, self.pending)
        except OSError as error:
            if not self.trouble:
                _log.warning("Saving failed: %s", error)
            self.trouble = failure(error)
        else:
            self.trouble = ""
        self.saved.emit()

    def is_safe(self) -> bool:
        """True if leaving now would lose nothing. A save that failed is tried once more."""
        if self.trouble and not self._kept_elsewhere:
            self.write()
        return self._kept_elsewhere or not self.trouble

    def kept_elsewhere(self) -> None:
        self._kept_elsewhere = True

    def _changed(self, pending: Move | None) -> None:
        self.pending, self._kept_elsewhere = pending, False
        self.write()
