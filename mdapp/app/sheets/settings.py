"""The settings, as a book with a bookmark for each group. Each takes effect at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QLayout, QWidget

from mdapp.app import routes
from mdapp.app.widgets.book_sheet import BookSheet
from mdapp.app.widgets.settings_form import CELLAR, DUSK, GLADE, WORKSHOP, SettingsForm
from mdapp.games.catalogue import GAMES
from mdapp.ui.contract.setup import Choice
from mdapp.ui.gamepad.navigation import focus_and_scroll_to, move_focus
from mdapp.ui.gamepad.rumble import YES
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.i18n.text import no_voice_text, tr_phrase, translate
from mdapp.ui.services import Services
from mdapp.ui.speech.narrator import GREETING, SpeechKind
from mdapp.ui.speech.voice import VoiceStatus
from mdapp.ui.widgets.bookmark import Bookmark
from mdapp.ui.widgets.controls import AnswerButton, NotchedSlider
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.shelf import ShelfButton
from mdapp.ui.widgets.tabbing import tab_stops_in

_SWITCHES = [switch for game in GAMES.values() for switch in game.switches]
_SOUND_KEYS = {"music", "read_aloud", *(switch.key for switch in _SWITCHES if switch.is_sound)}

_ARROWS = {Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j, Qt.Key.Key_Left: -1 + 0j, Qt.Key.Key_Right: 1 + 0j}


@dataclass(frozen=True)
class SettingGroup:
    """One spread of the book."""

    title: str
    picture: str
    colour: str  # of its bookmark
    choices: Sequence[Choice] = ()  # with none, the spread has the links to other things
    has_languages: bool = False


class SettingsSheet(BookSheet):
    def __init__(self, page: QWidget, services: Services) -> None:
        groups = _setting_groups(services.narrator.voice.status)
        super().__init__(page, translate("Settings", "Settings"), len(groups))
        self._services = services
        self._asked: tuple[VoiceStatus, bool] | None = None
        self.bookmarks = [
            Bookmark(group.title, group.picture, group.colour, partial(self.turn_to, index))
            for index, group in enumerate(groups)
        ]
        ribbons = row(*self.bookmarks, spacing=6, margin=(34, 0, 0, 0))
        self.surround_book(row(ribbons, self.primary_button))
        services.narrator.changed.connect(self._on_voice_or_settings_changed)
        services.preferences.changed.connect(self._on_voice_or_settings_changed)

    def on_enter(self) -> None:
        self.show_spread()
        self.open_overlay(self.bookmarks[self.spread])
        self.announced.emit(self.title, self.title, SpeechKind.PROMPT)

    def turn_to(self, spread: int) -> None:
        if 0 <= spread < self.count:
            self.bookmarks[spread].setFocus(Qt.FocusReason.TabFocusReason)
        super().turn_to(spread)

    def show_spread(self) -> None:
        super().show_spread()
        for control in self.findChildren(QAbstractButton) + self.findChildren(NotchedSlider):
            control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Move by the arrow keys as by a controller. Qt's own would change a slider on the way down."""
        if not isinstance(watched, QAbstractButton | NotchedSlider):
            return super().eventFilter(watched, event)
        is_press = event.type() == QEvent.Type.KeyPress
        way = _ARROWS.get(Qt.Key(event.key())) if is_press and isinstance(event, QKeyEvent) else None
        if not way or (way.real and isinstance(watched, NotchedSlider)):
            return False
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if not self.steer(watched, stops := tab_stops_in(self), way):
            move_focus(watched, stops, way, None)
        return True

    def steer(self, focus: QWidget, stops: Sequence[QWidget], way: complex) -> bool:
        """Down goes through the left page and then the right, as a slider keeps left and right to itself."""
        if way.real:
            turned = self.bookmarks.index(focus) + round(way.real) if focus in self.bookmarks else -1
            self.turn_to(turned)
            return 0 <= turned < self.count
        order = [self.bookmarks[self.spread], *tab_stops_in(self.body)]
        here = order.index(focus) if focus in order else 0
        focus_and_scroll_to(order[(here + round(way.imag)) % len(order)])
        return True

    def fill_pages(self, left: QBoxLayout, right: QBoxLayout) -> None:
        group = self._group
        for index, bookmark in enumerate(self.bookmarks):
            bookmark.setChecked(index == self.spread)
        self.form = SettingsForm(self._on_setting_changed)
        half = 1 if group.has_languages else len(group.choices) // 2
        self.form.add_rows(left, group.choices[:half])
        if group.has_languages:
            left.addLayout(self._build_languages())
        self.form.add_rows(right, group.choices[half:])
        if not group.choices:
            for page, link in zip((left, left, right, right), self._build_links(), strict=True):
                page.addWidget(link, 1)
        self._fill_form()

    @property
    def _group(self) -> SettingGroup:
        return _setting_groups(self._services.narrator.voice.status)[self.spread]

    def _build_languages(self) -> QLayout:
        """Return the planks of the languages. Each is under its own name, so choosing one moves none."""
        #: A setting.
        heading, planks = Heading(translate("Settings", "Language"), "name"), []
        #: The language of the computer.
        for code, name in [*LANGUAGES.items(), (None, translate("Settings", "Automatic"))]:
            plank = AnswerButton(name, partial(self._on_setting_changed, "language", code))
            plank.setAccessibleDescription(heading.text())
            plank.set_chosen(code == self._services.settings.language)
            planks.append(plank)
        named = FlowLayout(*planks[:-1], align=Align.AlignJustify, spacing=4)
        return column(heading, named, planks[-1], spacing=4)

    def _build_links(self) -> list[ShelfButton]:
        links: list[tuple[str, str, routes.Request]] = [
            #: A setting.
            (translate("Home", "Full screen"), "book/full_screen", routes.RunAction("full_screen")),
            (translate("Keys", "Keyboard"), "book/keyboard", routes.SimpleSheet.KEYS),
            #: About this app.
            (translate("Settings", "About"), "workshop/owl_reading", routes.SimpleSheet.ABOUT),
            (translate("Settings", "Open the log"), "book/log", routes.RunAction("log")),
        ]
        return [
            ShelfButton(text, scenery, picture, self.link(request))
            for (text, picture, request), scenery in zip(links, (DUSK, CELLAR, WORKSHOP, GLADE), strict=True)
        ]

    def _fill_form(self) -> None:
        settings = self._services.settings
        self._asked = self._services.narrator.voice.status, settings.muted
        switches = {each.key: settings.is_on(each) for each in _SWITCHES}
        self.form.show_answers(self._group.choices, dict(settings) | switches)

    def _on_voice_or_settings_changed(self) -> None:
        """Fill in the form again when a voice is found or missing, or Mute is switched elsewhere."""
        if (
            self.isVisible()
            and (self._services.narrator.voice.status, self._services.settings.muted) != self._asked
        ):
            self._fill_form()

    def _keep_in_place(self, control: QWidget) -> None:
        """Once the pages have been laid out afresh, scroll a control back to the height that it has now."""
        before, bar = control.mapTo(self, QPoint()).y(), self.body.verticalScrollBar()

        def scroll_back() -> None:
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            bar.setValue(bar.value() + control.mapTo(self, QPoint()).y() - before)

        QTimer.singleShot(0, control, scroll_back)

    def _on_setting_changed(self, key: str, value: object) -> None:
        if key == "text_scale" and (slider := self.form.rows[key].findChild(NotchedSlider)):
            self._keep_in_place(slider)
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


def _setting_groups(voice: VoiceStatus) -> list[SettingGroup]:
    speeds = [
        #: A speed.
        (translate("Settings", "Slow"), 0.6),
        #: A speed.
        (translate("Settings", "Normal"), 1.0),
        #: A speed.
        (translate("Settings", "Fast"), 1.6),
        #: A speed.
        (translate("Settings", "Very fast"), 3.0),
    ]
    #: Seconds.
    seconds, locale = translate("Settings", "{seconds} s"), QLocale.system()
    reveals = [(seconds.format(seconds=locale.toString(time)), time) for time in (1.0, 1.5, 2.5, 4.0, 8.0)]
    text_sizes = _percent_choices(1.0, 1.25, 1.5, 1.75, 2.0)
    volumes = _percent_choices(0.25, 0.4, 0.55, 0.7, 0.85, 1.0)
    off = translate("Gamepad", "Off"), 0.0
    paces = [off, *((label, 16.0 * speed) for label, speed in speeds)]
    voice_note = no_voice_text() if voice is VoiceStatus.MISSING else ""
    motion = [
        #: Of the animations.
        Choice("speed", translate("Settings", "Game speed"), speeds),
        Choice("computers_wait", translate("Settings", "Computer players wait until you press Continue")),
        #: A setting that stops most animation.
        Choice("reduced_motion", translate("Settings", "Reduce motion")),
    ]
    sound = [  # each page has a lever, from which a controller can cross to the other
        #: Of the sound effects.
        Choice("volume", translate("Settings", "Effects volume"), volumes),
        Choice("music", translate("Home", "Music")),
        #: Of the voice that reads aloud.
        Choice("voice_volume", translate("Settings", "Voice volume"), volumes),
        #: Switches all sound off.
        Choice("muted", translate("Settings", "Mute")),
        #: A setting.
        Choice("music_volume", translate("Settings", "Music volume"), volumes),
        Choice("read_aloud", translate("Home", "Read aloud"), note=voice_note),
    ]
    seeing = [
        #: A setting.
        Choice("text_scale", translate("Settings", "Text size"), text_sizes),
        #: A setting.
        Choice("high_contrast", translate("Settings", "High contrast")),
        Choice("press_twice", translate("Settings", "Show secrets without holding the button")),
        Choice("reader_pace", translate("Settings", "Your screen reader's speed"), paces),
    ]
    games = [Choice("reveal_seconds", translate("Settings", "How long a witch shows her colour"), reveals)]
    games += [
        Choice(switch.key, tr_phrase(switch.label), note=tr_phrase(game.title))
        for game in GAMES.values()
        for switch in game.switches
    ]
    controllers = [
        #: Of a controller's sticks.
        Choice("stick_speed", translate("Gamepad", "Stick speed"), speeds[:3]),
        Choice("swap_sticks", translate("Gamepad", "Swap the sticks")),
        #: A controller's vibration.
        Choice("rumble", translate("Gamepad", "Rumble"), [off, *_percent_choices(0.4, 0.6, 0.8, 1.0)]),
        Choice("swap_buttons", translate("Gamepad", "Swap the Select and Back buttons")),
    ]
    return [
        #: A tab of the settings: speed and animation.
        SettingGroup(translate("Settings", "Motion"), "dance/witch_flying", "#5B45A8", motion),
        #: A tab of the settings.
        SettingGroup(translate("Settings", "Sound"), "waz/cauldron_roaring", "#1F6B52", sound),
        #: A tab of the settings: language, text size and contrast.
        SettingGroup(translate("Settings", "Display"), "book/eye", "#2A55A0", seeing, True),
        #: A tab of the settings.
        SettingGroup(translate("Settings", "Games"), "dance/die_5", "#9C2B2B", games),
        #: A tab of the settings: game controllers.
        SettingGroup(translate("Gamepad", "Controllers"), "gamepad/pad", "#8A3577", controllers),
        #: A tab of the settings.
        SettingGroup(translate("Settings", "More"), "common/face_owl", "#6B4423"),
    ]


def _percent_choices(*shares: float) -> list[tuple[str, float]]:
    #: A volume or a size.
    words = translate("Settings", "{percent}%")
    return [(words.format(percent=round(share * 100)), share) for share in shares]
