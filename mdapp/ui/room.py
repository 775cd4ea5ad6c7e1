"""What every table in a window shares."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from mdapp.storage.settings import Settings
from mdapp.ui.preferences import Preferences
from mdapp.ui.press_guard import PressGuard
from mdapp.ui.sound import Sound
from mdapp.ui.thinker import Thinker


@dataclass
class Room:
    preferences: Preferences
    sound: Sound
    thinker: Thinker = field(default_factory=Thinker)
    presses: PressGuard = field(default_factory=PressGuard)
    dice: Random = field(default_factory=SystemRandom)  # all chance: rolls, deals, lots and wobbles

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    def close(self) -> None:
        self.thinker.close()
        self.sound.close()
