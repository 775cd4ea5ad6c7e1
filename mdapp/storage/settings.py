"""What the app remembers between launches, apart from games."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from mdapp.core.phrases import Phrase
from mdapp.core.schema import Flag, Number, Schema
from mdapp.core.seats import Seat
from mdapp.core.together import Difficulty
from mdapp.storage import files
from mdapp.storage.validation import parse_versioned

FILE_NAME = "settings.json"
FORMAT = 1


@dataclass(frozen=True)
class GameToggle:
    """An on/off setting that a game adds. It is `default` until it is changed."""

    key: str
    label: Phrase
    default: bool = False
    is_sound: bool = False
    pictures: tuple[str, str] = ("workshop/lantern", "workshop/lantern_lit")  # the art for off and on


def _with_id_unless_guest(seat: Seat) -> Seat:
    """A guest has an avatar but no id. The first release saved its players with neither."""
    return seat if seat.face else seat.with_legacy_id()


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
    players: tuple[Annotated[Seat, AfterValidator(_with_id_unless_guest)], ...] = ()  # of the last game
    choices: dict[str, dict[str, object]] = Field(default_factory=dict)  # the last set-up of each game
    traveller: str | None = None  # the player who last went on the journey
    night_games: tuple[str, ...] | None = None  # of the last plan for a game night
    night_ways: tuple[str, ...] = ()  # the variant of each of those games
    night_levels: tuple[Difficulty | None, ...] = ()  # and its level, if it is co-operative

    def is_on(self, toggle: GameToggle) -> bool:
        """Return whether a game's own setting is on."""
        return (self.model_extra or {}).get(toggle.key, toggle.default) is True


class SettingsFile:
    """The saved settings, or else their spare's or the defaults. `notice` says what went wrong."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, the settings live in memory only."""
        self._path = folder and folder / FILE_NAME
        self._unsaved: dict[str, object] = {}
        self.notice: Phrase | None = None
        self.value = Settings.model_construct()
        self._load()

    def update(self, **changes: object) -> None:
        """Change fields and save. After an `OSError` the change holds, and is saved with the next."""
        self._unsaved |= changes
        trouble = self._load()  # another copy of the app may have changed other fields
        self.value = self.value.model_copy(update=self._unsaved)
        if trouble:
            raise trouble  # what cannot be read must not be overwritten
        if self._path:
            data = json.dumps(
                {"format": FORMAT} | self.value.as_json(), ensure_ascii=False, indent=2
            ).encode()
            try:
                self.value = _parse(data)
            except files.BadFileError as refusal:
                raise files.NotWrittenError(refusal.reason) from None
            files.write_with_spare(self._path, data)
        self._unsaved = {}

    def _load(self) -> OSError | None:
        try:
            if self._path:
                self.value, self.notice = _read(self._path)
        except files.MissingFileError:
            pass
        except files.DamagedFileError as damage:
            self.notice = damage.reason
        except files.UnreadableFileError as refusal:
            self.notice = files.ABOUT.fill(file=FILE_NAME, cause=refusal.reason)
            return refusal.error
        except files.BadFileError as refusal:
            self.notice = files.LEFT_ALONE.fill(file=FILE_NAME, cause=refusal.reason)
            self._path = None
        return None


def _read(path: Path) -> tuple[Settings, Phrase | None]:
    try:
        return files.read_with_spare(path, _parse)
    except files.MissingFileError:
        return _parse(files.read_bytes(files.spare_path(path))), files.REPLACED.fill(file=FILE_NAME)


def _parse(data: bytes) -> Settings:
    return parse_versioned(Settings, data, FORMAT)
