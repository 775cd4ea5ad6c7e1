"""The settings. Each takes effect at once."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.widgets.option_form import OptionForm
from mdapp.app.widgets.sheet import Sheet
from mdapp.games.catalogue import GAMES
from mdapp.ui.contract.setup import Choice
from mdapp.ui.gamepad.rumble import YES
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.i18n.text import no_voice_text, tr_phrase, translate
from mdapp.ui.services import Services
from mdapp.ui.speech.narrator import GREETING, SpeechKind
from mdapp.ui.speech.voice import VoiceStatus
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.panel import Panel

_SWITCHES = [switch for game in GAMES.values() for switch in game.switches]
_SOUND_KEYS = {"music", "read_aloud", *(switch.key for switch in _SWITCHES if switch.is_sound)}


class SettingsSheet(Sheet):
    def __init__(self, page: QWidget, services: Services) -> None:
        content = column(margin=4)
        self._services = services
        groups = _setting_groups(services.narrator.voice.status)
        self.groups = [(OptionForm(), choices) for choices in groups.values()]
        for (title, picture), (form, _) in zip(groups, self.groups, strict=True):
            heading = row(Illustration.of(picture, 64, 56), Label(title, "heading"))
            content.addWidget(Panel(column(heading, form, spacing=2, margin=10)))
        buttons = FlowLayout(
            Button(translate("Home", "Full screen"), self.link(routes.RunAction("full_screen"))),
            Button(translate("Keys", "Keyboard"), self.link(routes.SimpleSheet.KEYS)),
            Button(translate("Settings", "About"), self.link(routes.SimpleSheet.ABOUT)),
            Button(translate("Settings", "Open the log"), self.link(routes.RunAction("log"))),
        )
        content.addLayout(buttons)
        super().__init__(page, translate("Settings", "Settings"), content, 640)
        for form, _ in self.groups:
            form.value_changed.connect(self._on_setting_changed)
        self._asked: tuple[VoiceStatus, bool] | None = None
        services.narrator.changed.connect(self._refresh_forms)
        services.preferences.changed.connect(self._refresh_forms)
        self._refresh_forms()

    def _refresh_forms(self) -> None:
        """Fill in the forms, and again when a voice is found or missing, or Mute is switched elsewhere."""
        settings, voice = self._services.settings, self._services.narrator.voice.status
        if (voice, settings.muted) != self._asked:
            self._asked = voice, settings.muted
            switches = {each.key: settings.is_on(each) for each in _SWITCHES}
            for (form, _), choices in zip(self.groups, _setting_groups(voice).values(), strict=True):
                form.show_options(choices, dict(settings) | switches)

    def _on_setting_changed(self, key: str, value: object) -> None:
        if key in _SOUND_KEYS:
            self._services.preferences.set_sound_option(key, bool(value))
        else:
            self._services.preferences.update(**{key: value})
        if key in ("volume", "muted"):
            self._services.sound.play("reveal")
        elif key in ("read_aloud", "voice_volume"):
            self._services.narrator.announce("", tr_phrase(GREETING), SpeechKind.ANSWER)
        elif key == "rumble" and (pad := self._services.gamepads.last_used):
            self._services.gamepads.rumble(pad, YES)


def _setting_groups(voice: VoiceStatus) -> dict[tuple[str, str], list[Choice]]:
    speeds = [
        (translate("Settings", "Slow"), 0.6),
        (translate("Settings", "Normal"), 1.0),
        (translate("Settings", "Fast"), 1.6),
        (translate("Settings", "Very fast"), 3.0),
    ]
    seconds, locale = translate("Settings", "{seconds} s"), QLocale.system()
    reveals = [(seconds.format(seconds=locale.toString(time)), time) for time in (1.0, 1.5, 2.5, 4.0, 8.0)]
    languages = [(name, code) for code, name in LANGUAGES.items()]
    text_sizes = _percent_choices(1.0, 1.25, 1.5, 1.75, 2.0)
    volumes = _percent_choices(0.25, 0.4, 0.55, 0.7, 0.85, 1.0)
    off, as_system = (translate("Gamepad", "Off"), 0.0), (translate("Settings", "As the system"), None)
    paces = [off, *((label, 16.0 * speed) for label, speed in speeds)]
    voice_note = no_voice_text() if voice is VoiceStatus.MISSING else ""
    return {
        (translate("Settings", "Motion"), "dance/witch_flying"): [
            Choice("speed", translate("Settings", "Speed"), speeds),
            Choice("reveal_seconds", translate("Settings", "Time to see a revealed witch"), reveals),
            Choice("computers_wait", translate("Settings", "Computers wait for a press before their turn")),
            Choice("reduced_motion", translate("Settings", "Reduce motion")),
        ],
        (translate("Settings", "Sound"), "waz/cauldron_roaring"): [
            Choice("volume", translate("Settings", "Volume of the effects"), volumes),
            Choice("music", translate("Home", "Music")),
            Choice("music_volume", translate("Settings", "Volume of the music"), volumes),
            Choice("read_aloud", translate("Home", "Read aloud"), note=voice_note),
            Choice("voice_volume", translate("Settings", "Volume of the voice"), volumes),
            Choice("muted", translate("Settings", "Mute")),
        ],
        (translate("Settings", "Seeing and reading"), "home/lesson"): [
            Choice("language", translate("Settings", "Language"), [as_system, *languages]),
            Choice("text_scale", translate("Settings", "Text size"), text_sizes),
            Choice("high_contrast", translate("Settings", "High contrast")),
            Choice("press_twice", translate("Settings", "Press once to see a secret and again to hide it")),
            Choice("reader_pace", translate("Settings", "Wait for a screen reader at this speed"), paces),
        ],
        **{
            (tr_phrase(game.title), game.cover_art): [
                Choice(switch.key, tr_phrase(switch.label)) for switch in game.switches
            ]
            for game in GAMES.values()
            if game.switches
        },
        (translate("Gamepad", "Controllers"), "gamepad/pad"): [
            Choice("rumble", translate("Gamepad", "Rumble"), [off, *_percent_choices(0.4, 0.6, 0.8, 1.0)]),
            Choice("stick_speed", translate("Gamepad", "Speed of the sticks"), speeds[:3]),
            Choice("swap_sticks", translate("Gamepad", "Swap the sticks")),
            Choice("swap_buttons", translate("Gamepad", "Swap the buttons for Choose and Back")),
        ],
    }


def _percent_choices(*shares: float) -> list[tuple[str, float]]:
    words = translate("Settings", "{percent}%")
    return [(words.format(percent=round(share * 100)), share) for share in shares]
