"""What the app remembers between launches, apart from games."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mdapp.core.phrases import Phrase
from mdapp.core.schema import Flag, Number, Schema, Whole
from mdapp.core.seats import Seat
from mdapp.storage.document import Document


@dataclass(frozen=True)
class GameToggle:
    """An on/off setting that a game adds. It is `default` until it is changed."""

    key: str
    label: Phrase
    default: bool = False
    is_sound: bool = False


class Settings(Schema):
    """The content of `settings.json`. The games' own toggles are its extra fields."""

    speed: Annotated[Number, Field(ge=0.25, le=4)] = 1.0
    reveal_seconds: Annotated[Number, Field(ge=0.5, le=10)] = 1.5
    reduced_motion: Flag = False
    computers_wait: Flag = False  # for a press, before each of their turns
    volume: Annotated[Number, Field(ge=0, le=1)] = 0.7  # of the effects
    music: Flag = True
    music_volume: Annotated[Number, Field(ge=0, le=1)] = 0.7
    read_aloud: Flag = False
    voice_volume: Annotated[Number, Field(ge=0, le=1)] = 0.85
    reader_pace: Annotated[Number, Field(ge=0, le=200)] = 16.0  # letters a second; with 0, no game waits
    muted: Flag = False
    press_twice: Flag = False  # instead of holding, one press shows a secret and the next hides it
    text_scale: Annotated[Number, Field(ge=1, le=2)] = 1.0
    high_contrast: Flag = False
    rumble: Annotated[Number, Field(ge=0, le=1)] = 0.8
    stick_speed: Annotated[Number, Field(ge=0.25, le=4)] = 1.0
    swap_sticks: Flag = False
    swap_buttons: Flag = False  # confirm and back
    language: str | None = None  # None for the system's
    geometry: str | None = None
    folder: str | None = None  # in which a game was last opened or saved
    players: tuple[Seat, ...] = ()  # of the last game
    regulars: tuple[Seat, ...] = ()  # only read, to be carried over into the household
    choices: dict[str, dict[str, object]] = Field(default_factory=dict)  # the last set-up of each game
    unseen_endings: tuple[str, ...] = ()  # the files of finished games whose endings are still to be seen
    traveller: str | None = None  # the player who last went on the journey
    night_games: tuple[str, ...] | None = None  # of the last plan for a game night
    night_ways: tuple[str, ...] = ()  # the variant of each of those games
    bests: dict[str, Whole] = Field(default_factory=dict)  # of games played alone

    def is_on(self, toggle: GameToggle) -> bool:
        """Return whether a game's own setting is on."""
        return (self.model_extra or {}).get(toggle.key, toggle.default) is True


def read_settings(folder: Path | None) -> Document[Settings]:
    """Return the folder's settings, or with no folder the defaults, which are not saved."""
    return Document(folder and folder / "settings.json", Settings)
