"""The home page: the game boxes, the unfinished games, and the buttons to everything else."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.app import routes
from mdapp.app.pages.home.box import GameBoxButton
from mdapp.app.pages.home.buttons import MenuButton, SoundToggleButton, continue_button, game_night_button
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.games.catalogue import GAMES
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import GREETING, SpeechKind
from mdapp.ui.widgets.basic import STRETCH, Button, Label, ScrollArea, column, frame, text_scale_of
from mdapp.ui.widgets.flow import FlowLayout

AVATARS_WIDTH, TEXT_WIDTH = 130, 100  # the room that a Continue needs; only the words grow with the type
COMPACT_HEIGHT = 620


class HomePage(BackdropPage):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        unfinished = services.library.finished_named(services.settings.unseen_ending)
        unfinished += services.library.unfinished()
        self.boxes: dict[str, GameBoxButton] = {}
        self.continue_buttons: dict[str, Button] = {}
        self._captions: list[QWidget] = []
        for game in GAMES.values():
            self.boxes[game.key] = GameBoxButton(
                game, self.link(routes.Setup(game)), still=services.settings.reduced_motion
            )
            if latest := next((entry for entry in unfinished if entry.game == game.key), None):
                heading = services.library.read_header(latest)
                self.continue_buttons[game.key] = continue_button(
                    game, heading, self.link(routes.Open(latest.path))
                )
            blurb = self.continue_buttons.get(game.key) or frame(
                column(Label(tr_phrase(game.blurb), centred=True), margin=8)
            )
            self._captions.append(blurb)
        self._box_grid = QGridLayout()
        self._box_grid.setVerticalSpacing(4)
        self._box_grid.setHorizontalSpacing(16)
        self._arrange_game_boxes(len(GAMES))
        self._quit = MenuButton("home/quit", translate("Home", "Quit"), self.link(routes.RunAction("quit")))
        doors = FlowLayout(
            MenuButton("home/journey", translate("Journey", "Journey"), self.link(routes.Journey())),
            MenuButton("home/daily", translate("Journey", "Today's three"), self.link(routes.Daily())),
            game_night_button(services.night_document.refresh(), self.link(routes.Night())),
            MenuButton("home/players", translate("Players", "Players"), self.link(routes.Players())),
            MenuButton("home/history", translate("History", "Our games"), self.link(routes.History())),
            MenuButton(
                "home/settings", translate("Settings", "Settings"), self.link(routes.SimpleSheet.SETTINGS)
            ),
            MenuButton(
                "home/full_screen",
                translate("Home", "Full screen"),
                self.link(routes.RunAction("full_screen")),
            ),
            self._quit,
        )
        self._banner = Label(translate("Home", "Magic Dance"), "banner", centred=True, wrap=False)
        self._motto = Label(
            translate("Home", "Three games for one table. Pick a box!"), "heading", centred=True
        )
        voice = SoundToggleButton(
            services.preferences, "read_aloud", "home/voice", translate("Home", "Read aloud")
        )
        music = SoundToggleButton(services.preferences, "music", "home/music", translate("Home", "Music"))
        voice.clicked.connect(lambda: services.narrator.announce("", tr_phrase(GREETING), SpeechKind.ANSWER))
        top = FlowLayout(column(voice), self._banner, column(music)).with_stretch(1, 0)
        self._middle = column(top, self._motto, self._box_grid, spacing=0)
        self._middle.setStretch(2, 100)
        self._content = column(STRETCH, self._middle, doors, STRETCH, spacing=12)
        self._content.setStretch(1, 100)
        self.setLayout(column(ScrollArea(self._content)))
        self.setFocusProxy(
            self.continue_buttons[unfinished[0].game] if unfinished else next(iter(self.boxes.values()))
        )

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
        zoom = text_scale_of(self)
        columns = len(GAMES) if self.width() >= len(GAMES) * (AVATARS_WIDTH + TEXT_WIDTH * zoom) else 1
        self._arrange_game_boxes(columns)
        self._banner.setVisible(self.height() >= 440 * zoom and self.width() >= 480 * zoom)
        self._motto.setVisible(self.height() >= COMPACT_HEIGHT * zoom)
        for door in self.findChildren(MenuButton):
            door.set_narrow(self.height() < COMPACT_HEIGHT)
        self._quit.setVisible(self.window().isFullScreen())  # else the window has its own button
        # Margins in proportion, so that the boxes stay clear of the moon.
        spare = 1 / self.services.settings.text_scale**3
        side = round(
            max(self.width() * 0.04, (self.width() - max(self.height() * 1.3, 900 * zoom)) / 2) * spare
        )
        self._middle.setContentsMargins(side, 0, side, 0)
        self._content.setContentsMargins(8, 0, 8, 4)
        for box in self.boxes.values():
            box.limit_height_for_width(
                (self.width() - 2 * side) / columns - self._box_grid.horizontalSpacing()
            )

    def _arrange_game_boxes(self, columns: int) -> None:
        for index, (box, caption) in enumerate(zip(self.boxes.values(), self._captions, strict=True)):
            line, place = divmod(index, columns)
            for offset, part in enumerate((box, caption)):
                self._box_grid.removeWidget(part)
                self._box_grid.addWidget(part, 2 * line + offset, place)
            self._box_grid.setColumnStretch(index, int(index < columns))
            self._box_grid.setRowStretch(2 * index, 100 * (index * columns < len(GAMES)))
        self._box_grid.setRowStretch(2 * len(GAMES), 1)  # takes what the boxes cannot use
