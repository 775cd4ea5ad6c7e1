"""The home page: the boxes, the games that wait, and the doors to everything else."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.app import routes
from mdapp.app.pages.home.box import Box
from mdapp.app.pages.home.doors import Door, SoundDoor, night_door, waiting_game
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import SkyPage
from mdapp.games.catalogue import GAMES
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.speech.narrator import GREETING, Kind
from mdapp.ui.widgets.basic import STRETCH, Button, Label, ScrollArea, column, frame, zoom_of
from mdapp.ui.widgets.flow import FlowLayout

FACES, WORDS = 130, 100  # the room that a Continue needs; only the words grow with the type
LOW = 620


class HomePage(SkyPage):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        unfinished = services.library.finished_named(services.settings.unseen_ending)
        unfinished += services.library.unfinished()
        self.boxes: dict[str, Box] = {}
        self.continues: dict[str, Button] = {}
        self._captions: list[QWidget] = []
        for game in GAMES.values():
            self.boxes[game.key] = Box(
                game, self.link(routes.Setup(game)), still=services.settings.reduced_motion
            )
            if latest := next((entry for entry in unfinished if entry.game == game.key), None):
                heading = services.library.heading(latest)
                self.continues[game.key] = waiting_game(game, heading, self.link(routes.Open(latest.path)))
            blurb = self.continues.get(game.key) or frame(
                column(Label(say(game.blurb), centred=True), margin=8)
            )
            self._captions.append(blurb)
        self._shelf = QGridLayout()
        self._shelf.setVerticalSpacing(4)
        self._shelf.setHorizontalSpacing(16)
        self._arrange(len(GAMES))
        self._quit = Door("home/quit", translate("Home", "Quit"), self.link(routes.Do("quit")))
        doors = FlowLayout(
            Door("home/journey", translate("Journey", "Journey"), self.link(routes.Journey())),
            Door("home/daily", translate("Journey", "Today's three"), self.link(routes.Daily())),
            night_door(services.night.refresh(), self.link(routes.Night())),
            Door("home/players", translate("Players", "Players"), self.link(routes.Players())),
            Door("home/history", translate("History", "Our games"), self.link(routes.History())),
            Door("home/settings", translate("Settings", "Settings"), self.link(routes.Sheets.SETTINGS)),
            Door("home/full_screen", translate("Home", "Full screen"), self.link(routes.Do("full_screen"))),
            self._quit,
        )
        self._banner = Label(translate("Home", "Magic Dance"), "banner", centred=True, wrap=False)
        self._motto = Label(
            translate("Home", "Three games for one table. Pick a box!"), "heading", centred=True
        )
        voice = SoundDoor(services.preferences, "read_aloud", "home/voice", translate("Home", "Read aloud"))
        music = SoundDoor(services.preferences, "music", "home/music", translate("Home", "Music"))
        voice.clicked.connect(lambda: services.narrator.announce("", say(GREETING), Kind.ANSWER))
        top = FlowLayout(column(voice), self._banner, column(music)).growing(1, 0)
        self._middle = column(top, self._motto, self._shelf, spacing=0)
        self._middle.setStretch(2, 100)
        self._content = column(STRETCH, self._middle, doors, STRETCH, spacing=12)
        self._content.setStretch(1, 100)
        self.setLayout(column(ScrollArea(self._content)))
        self.setFocusProxy(
            self.continues[unfinished[0].game] if unfinished else next(iter(self.boxes.values()))
        )

    @property
    def route(self) -> routes.Home:
        return routes.Home()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # there is no way back from here

    def cues(self) -> list[Cue]:
        return [Cue(Control.BACK, "")]

    def dimming(self) -> int:
        """Large type reaches as far as the moon."""
        return 0 if self.services.settings.text_scale == 1 else 170

    def fit(self) -> None:
        zoom = zoom_of(self)
        columns = len(GAMES) if self.width() >= len(GAMES) * (FACES + WORDS * zoom) else 1
        self._arrange(columns)
        self._banner.setVisible(self.height() >= 440 * zoom and self.width() >= 480 * zoom)
        self._motto.setVisible(self.height() >= LOW * zoom)
        for door in self.findChildren(Door):
            door.set_narrow(self.height() < LOW)
        self._quit.setVisible(self.window().isFullScreen())  # else the window has its own button
        # Margins in proportion, so that the boxes stay clear of the moon.
        spare = 1 / self.services.settings.text_scale**3
        side = round(
            max(self.width() * 0.04, (self.width() - max(self.height() * 1.3, 900 * zoom)) / 2) * spare
        )
        self._middle.setContentsMargins(side, 0, side, 0)
        self._content.setContentsMargins(8, 0, 8, 4)
        for box in self.boxes.values():
            box.suit_width((self.width() - 2 * side) / columns - self._shelf.horizontalSpacing())

    def _arrange(self, columns: int) -> None:
        for index, (box, caption) in enumerate(zip(self.boxes.values(), self._captions, strict=True)):
            line, place = divmod(index, columns)
            for offset, part in enumerate((box, caption)):
                self._shelf.removeWidget(part)
                self._shelf.addWidget(part, 2 * line + offset, place)
            self._shelf.setColumnStretch(index, int(index < columns))
            self._shelf.setRowStretch(2 * index, 100 * (index * columns < len(GAMES)))
        self._shelf.setRowStretch(2 * len(GAMES), 1)  # takes what the boxes cannot use
