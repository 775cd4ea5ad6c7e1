"""The home page: the game boxes, the unfinished games, and the buttons to everything else."""

from dataclasses import replace

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.app import routes
from mdapp.app.pages.home.box import GameBoxButton
from mdapp.app.pages.home.buttons import HomeMenuButton, SoundToggleButton, continue_button, game_night_button
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.games.catalogue import GAMES
from mdapp.storage.library import Entry
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import GREETING, SpeechKind
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.scroll import ScrollArea

AVATARS_WIDTH, TEXT_WIDTH = 130, 100  # of a Continue button; only the second grows with the text size
COMPACT_HEIGHT = 620


class HomePage(BackdropPage):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        library, household = services.library, services.household
        unseen = [Entry(library.finished_folder / name) for name in household.games.unseen_endings]
        unfinished = unseen + library.unfinished()
        self.boxes: dict[str, GameBoxButton] = {}
        self.continue_buttons: dict[str, Button] = {}
        self._captions: list[QWidget] = []
        still = services.settings.reduced_motion
        for key, game in GAMES.items():
            self.boxes[key] = GameBoxButton(game, self.link(routes.Setup(game)), still=still)
            if latest := next((entry for entry in unfinished if entry.game == key), None):
                header, resume = library.read_header(latest), self.link(routes.Open(latest.path))
                if header and not header.metadata.visiting:
                    header = replace(header, seats=tuple(map(household.players.refresh_seat, header.seats)))
                self.continue_buttons[key] = continue_button(game, header, resume)
                self._captions.append(self.continue_buttons[key])
            else:
                self._captions.append(Panel(column(Label(tr_phrase(game.blurb), centred=True), margin=8)))
        self._box_grid = QGridLayout()
        self._box_grid.setVerticalSpacing(4)
        self._box_grid.setHorizontalSpacing(16)
        self._arrange_game_boxes(len(GAMES))
        self._quit = HomeMenuButton(
            "home/quit", translate("Home", "Quit"), self.link(routes.RunAction("quit"))
        )
        settings, full_screen = routes.SimpleSheet.SETTINGS, routes.RunAction("full_screen")
        menu = FlowLayout(
            HomeMenuButton("home/journey", translate("Journey", "Journey"), self.link(routes.Journey())),
            HomeMenuButton("home/daily", translate("Journey", "Today's three"), self.link(routes.Daily())),
            game_night_button(household.latest_night(), self.link(routes.Night())),
            HomeMenuButton("home/players", translate("Players", "Players"), self.link(routes.Players())),
            HomeMenuButton("home/history", translate("History", "Our games"), self.link(routes.History())),
            HomeMenuButton("home/settings", translate("Settings", "Settings"), self.link(settings)),
            HomeMenuButton("home/full_screen", translate("Home", "Full screen"), self.link(full_screen)),
            self._quit,
        )
        self._banner = Label(translate("Home", "Magic Dance"), "banner", centred=True, wrap=False)
        motto = translate("Home", "Three games for one table. Pick a box!")
        self._motto = Label(motto, "heading", centred=True)
        preferences = services.preferences
        voice = SoundToggleButton(preferences, "read_aloud", "home/voice", translate("Home", "Read aloud"))
        music = SoundToggleButton(preferences, "music", "home/music", translate("Home", "Music"))
        voice.clicked.connect(lambda: services.narrator.announce("", tr_phrase(GREETING), SpeechKind.ANSWER))
        top = FlowLayout(column(voice), self._banner, column(music)).with_stretch(1, 0)
        self._middle = column(top, self._motto, self._box_grid, spacing=0)
        self._middle.setStretch(2, 100)
        self._content = column(STRETCH, self._middle, menu, STRETCH, spacing=12)
        self._content.setStretch(1, 100)
        self.setLayout(column(ScrollArea(self._content)))
        first_box = next(iter(self.boxes.values()))
        self.setFocusProxy(self.continue_buttons[unfinished[0].game] if unfinished else first_box)

    @property
    def route(self) -> routes.Home:
        return routes.Home()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # there is no way back from here

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [GamepadBinding(Control.BACK, "")]

    def backdrop_dimming(self) -> int:
        """Dim the backdrop only for large text, which reaches as far as the moon."""
        return 0 if self.services.settings.text_scale == 1 else 170

    def update_layout(self) -> None:
        scale = theme.text_scale()
        columns = len(GAMES) if self.width() >= len(GAMES) * (AVATARS_WIDTH + TEXT_WIDTH * scale) else 1
        self._arrange_game_boxes(columns)
        self._banner.setVisible(self.height() >= 440 * scale and self.width() >= 480 * scale)
        self._motto.setVisible(self.height() >= COMPACT_HEIGHT * scale)
        for button in self.findChildren(HomeMenuButton):
            button.set_narrow(self.height() < COMPACT_HEIGHT)
        self._quit.setVisible(self.window().isFullScreen())  # else the window has its own button
        # Margins in proportion, so that the boxes stay clear of the moon.
        spare = 1 / self.services.settings.text_scale**3
        wanted = max(self.height() * 1.3, 900 * scale)
        side = round(max(self.width() * 0.04, (self.width() - wanted) / 2) * spare)
        self._middle.setContentsMargins(side, 0, side, 0)
        self._content.setContentsMargins(8, 0, 8, 4)
        box_width = (self.width() - 2 * side) / columns - self._box_grid.horizontalSpacing()
        for box in self.boxes.values():
            box.limit_height_for_width(box_width)

    def _arrange_game_boxes(self, columns: int) -> None:
        for index, (box, caption) in enumerate(zip(self.boxes.values(), self._captions, strict=True)):
            line, place = divmod(index, columns)
            for offset, part in enumerate((box, caption)):
                self._box_grid.removeWidget(part)
                self._box_grid.addWidget(part, 2 * line + offset, place)
            self._box_grid.setColumnStretch(index, int(index < columns))
            self._box_grid.setRowStretch(2 * index, 100 * (index * columns < len(GAMES)))
        self._box_grid.setRowStretch(2 * len(GAMES), 1)  # takes what the boxes cannot use
