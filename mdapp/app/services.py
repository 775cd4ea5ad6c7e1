"""The services that a window's pages share, beyond those that its tables need."""

from functools import cached_property
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from mdapp.app.household_model import HouseholdModel
from mdapp.app.notices import NoticeChannel
from mdapp.core.seats import Seat, Seats
from mdapp.games.catalogue import GAMES
from mdapp.storage.household.store import HouseholdStore
from mdapp.storage.library import Library
from mdapp.ui.audio.sound import SoundPlayer
from mdapp.ui.preferences import Preferences
from mdapp.ui.services import Services

if TYPE_CHECKING:
    from mdapp.app.index_updater import GameIndexUpdater


class AppServices(Services):
    def __init__(
        self, folder: Path, preferences: Preferences, *, audible: bool = True, dice: Random | None = None
    ) -> None:
        super().__init__(preferences, SoundPlayer(preferences, audible=audible), dice=dice or SystemRandom())
        self.folder = folder
        self.library = Library(folder, GAMES)
        self.notices = NoticeChannel()
        self.household_model = HouseholdModel(HouseholdStore(folder, self.library), self.notices)
        self.household = self.household_model.store.household  # to read; changes go through the model
        self.last_seen_stops: dict[str, str] = {}  # by player, the stop where their avatar was last seen
        self.guest_milestones: set[str] = set()  # of a guest on the journey, who has no row to keep them in

    @cached_property
    def index_updater(self) -> "GameIndexUpdater":
        from mdapp.app.index_updater import GameIndexUpdater  # the main menu does without it

        return GameIndexUpdater(self.household_model, self.library)

    def keep_guests(self, seats: Seats) -> Seats:
        """Let the guests at a table join the household, with their controllers."""

        def keep(player: Seat) -> Seat:
            member = self.household_model.save_player(player) if player.is_guest else player
            self.gamepads.owners.transfer_pad(player, member)
            return member

        return tuple(seat.map_players(keep) for seat in seats)

    def close(self) -> None:
        self.index_updater.worker.close()
        self.household_model.close()
        super().close()
