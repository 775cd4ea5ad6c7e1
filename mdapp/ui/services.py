"""What every table in a window shares."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from mdapp.storage.settings import Settings
from mdapp.ui.audio.sound import SoundPlayer
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.gamepad.spoken_names import ButtonNames, button_names
from mdapp.ui.input.away_state import AwayState
from mdapp.ui.input.stray_press import StrayPressFilter
from mdapp.ui.preferences import Preferences
from mdapp.ui.speech.narrator import Narrator


@dataclass
class Services:
    """The objects that every table in a window shares, such as settings, sound, speech and controllers."""

    preferences: Preferences
    sound: SoundPlayer
    worker: BotWorker = field(default_factory=BotWorker)
    press_filter: StrayPressFilter = field(default_factory=StrayPressFilter)
    away_state: AwayState = field(default_factory=AwayState)
    dice: Random = field(default_factory=SystemRandom)  # all chance: rolls, deals, lots and wobbles

    def __post_init__(self) -> None:
        self.narrator = Narrator(self.preferences)
        self.gamepads = GamepadManager(self.preferences, self.narrator)

    @property
    def button_names(self) -> ButtonNames | None:
        """What the voice calls the buttons of the controller in use, if there is one."""
        return button_names(self.gamepads.last_used, self.settings)

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    def close(self) -> None:
        self.gamepads.close()
        self.narrator.close()
        self.worker.close()
        self.sound.close()
