"""What every table in a window shares."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from mdapp.storage.settings import Settings
from mdapp.ui.audio.sound import Sound
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.gamepad.gamepads import Gamepads
from mdapp.ui.input.attention import Attention
from mdapp.ui.input.press_guard import PressGuard
from mdapp.ui.preferences import Preferences
from mdapp.ui.speech.narrator import Narrator


@dataclass
class Services:
    preferences: Preferences
    sound: Sound
    worker: BotWorker = field(default_factory=BotWorker)
    presses: PressGuard = field(default_factory=PressGuard)
    attention: Attention = field(default_factory=Attention)
    dice: Random = field(default_factory=SystemRandom)  # all chance: rolls, deals, lots and wobbles

    def __post_init__(self) -> None:
        self.narrator = Narrator(self.preferences)
        self.gamepads = Gamepads(self.preferences, self.narrator)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    def close(self) -> None:
        self.gamepads.close()
        self.narrator.close()
        self.worker.close()
        self.sound.close()
