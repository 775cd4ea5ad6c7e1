"""The services that a window's pages share, beyond those that its tables need."""

import contextlib
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random, SystemRandom

from mdapp.app.notices import NoticeChannel
from mdapp.app.people import HouseholdStore
from mdapp.games.catalogue import GAMES
from mdapp.storage.carry_over import import_legacy_household
from mdapp.storage.document import Document
from mdapp.storage.library import Library
from mdapp.storage.night import Night
from mdapp.storage.stars import StarFolder
from mdapp.ui.audio.sound import SoundPlayer
from mdapp.ui.i18n.text import tr_phrase
from mdapp.ui.preferences import Preferences
from mdapp.ui.services import Services


@dataclass
class PuzzleEffort:
    """Whether a player had a hint or failed at a puzzle today, so that coming back to it earns no star."""

    has_used_hint: bool = False
    has_failed: bool = False


class AppServices(Services):
    def __init__(
        self, folder: Path, preferences: Preferences, *, audible: bool = True, dice: Random | None = None
    ) -> None:
        super().__init__(preferences, SoundPlayer(preferences, audible=audible), dice=dice or SystemRandom())
        self.folder = folder
        self.library = Library(folder, GAMES)
        self.stars = StarFolder(folder / "stars")
        self.puzzle_efforts: dict[tuple[str, str, date], PuzzleEffort] = defaultdict(PuzzleEffort)
        self.last_seen_stops: dict[str, str] = {}  # by player, the stop where their avatar was last seen
        self.celebrated_night_id = ""  # of the last night whose finale has been seen
        self.notices = NoticeChannel()

    def close(self) -> None:
        with contextlib.suppress(OSError):  # the notice has said so
            self.stars.flush()
        super().close()

    @cached_property
    def night_document(self) -> Document[Night]:
        document = Document(self.folder / "night.json", Night)
        self.notices.post("night", tr_phrase(document.notice) if document.notice else "")
        return document

    @cached_property
    def people(self) -> HouseholdStore:
        people = HouseholdStore(self.folder / "people.json", self.notices)
        if not people.household.members:
            people.apply_change(lambda _: import_legacy_household(self.settings, self.library))
        return people
