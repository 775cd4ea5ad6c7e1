"""The main menu: a meadow with a shelf of game boxes, and the ways to everything else."""

from dataclasses import replace

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from mdapp.app import routes
from mdapp.app.pages.home.box import GameBoxButton
from mdapp.app.pages.home.buttons import ContinueButton, LandmarkButton, SoundSwitch
from mdapp.app.pages.home.daily import DailyLandmark
from mdapp.app.pages.home.night import NightLandmark
from mdapp.app.pages.home.woodwork import BoxShelf, ShelfItem, TitleSign
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.games.catalogue import GAMES
from mdapp.storage.library import Entry
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import player_count_text, tr_phrase, translate
from mdapp.ui.speech.narrator import GREETING, SpeechKind
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.flow import Align
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.scroll import ScrollArea

# In units.
COLUMN_WIDTH, SHELF_WIDTH = 200, 1000  # the least for one box, and the most for all, at standard text size
SHELF_MARGIN = 16
CORNER_WIDTH = 130  # of two round buttons
TALL_PAGE = 740
LANDMARK_WIDTH, LANDMARK_GAP = 204, 26


class HomePage(BackdropPage):
    backdrop = "home/meadow"

    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        still = services.settings.reduced_motion
        self.boxes = {
            key: GameBoxButton(game, self.link(routes.Setup(game)), still=still)
            for key, game in GAMES.items()
        }
        self.continue_buttons = self._build_continue_buttons()
        counts = {key: player_count_text(game.seat_counts) for key, game in GAMES.items()}
        items = [
            ShelfItem(box, Label(counts[key], "strong", centred=True), self.continue_buttons.get(key))
            for key, box in self.boxes.items()
        ]
        self._landmarks, self._meadow = self._build_landmarks(), QGridLayout()
        for place, landmark in enumerate(self._landmarks):
            self._meadow.addWidget(landmark, 0, place)
        self._shelf = BoxShelf(items, self._meadow)
        content = column(self._build_top_row(), self._shelf, spacing=0)
        content.setStretch(1, 1)
        self.setLayout(column(ScrollArea(content)))
        if newest := next(iter(self.continue_buttons.values()), None):
            newest.set_role("primary")
        self.setFocusProxy(newest or items[0].box)

    def spoken_advice(self) -> str:
        return translate("PageVoice", "Pick a game!")

    @property
    def route(self) -> routes.Home:
        return routes.Home()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # there is no way back from here

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [GamepadBinding(Control.BACK, "")]

    def backdrop_dimming(self) -> int:
        return 0

    def update_layout(self) -> None:
        self._quit.setVisible(self.window().isFullScreen())  # else the window has its own button
        is_tall = self.height() >= TALL_PAGE * theme.scale()
        self._title.set_role("banner" if is_tall and self.width() > self.height() else "title")
        self._title.setVisible(self._title.sizeHint().width() + 2 * theme.px(CORNER_WIDTH) <= self.width())
        columns = len(GAMES) if self.width() >= len(GAMES) * COLUMN_WIDTH * theme.text_scale() else 1
        width = min(self.width() - 2 * theme.px(SHELF_MARGIN), round(SHELF_WIDTH * theme.text_scale()))
        self._shelf.arrange(columns, (self.width() - width) // 2)
        for box in self.boxes.values():
            box.limit_height_for_width(width / columns)
        self._arrange_landmarks(theme.px(150 if is_tall else 100))

    def _arrange_landmarks(self, picture_height: int) -> None:
        """Give all the same size, and stand them in one row, in two, or one above the other."""
        width = max(theme.px(LANDMARK_WIDTH), *(landmark.least_width() for landmark in self._landmarks))
        gap = theme.px(LANDMARK_GAP)
        columns = next((count for count in (4, 2) if count * (width + gap) <= self.width()), 1)
        self._meadow.setHorizontalSpacing(gap)
        self._meadow.setAlignment(Align.AlignHCenter)
        for index, landmark in enumerate(self._landmarks):
            landmark.set_size(width, picture_height)
            self._meadow.removeWidget(landmark)
            self._meadow.addWidget(landmark, *divmod(index, columns))

    def _build_top_row(self) -> QLayout:
        preferences, narrator = self.services.preferences, self.services.narrator
        #: A switch for the voice.
        voice = SoundSwitch(preferences, "read_aloud", "home/voice", translate("Home", "Read aloud"))
        voice.clicked.connect(lambda: narrator.announce("", tr_phrase(GREETING), SpeechKind.ANSWER))
        #: A switch.
        music = SoundSwitch(preferences, "music", "home/music", translate("Home", "Music"))
        #: The app's name. Keep it.
        self._title = TitleSign(translate("Home", "Magic Dance"), "banner", centred=True, wrap=False)
        #: Closes the app.
        self._quit = RoundButton("home/quit", translate("Home", "Quit"), self.link(routes.RunAction("quit")))
        open_settings = self.link(routes.SimpleSheet.SETTINGS)
        #: The title of the sheet, and its button.
        settings = RoundButton("home/settings", translate("Settings", "Settings"), open_settings)
        left = row(voice, music, STRETCH, spacing=6, margin=(12, 12, 0, 0))
        right = row(STRETCH, self._quit, settings, spacing=6, margin=(0, 12, 12, 0))
        top = row(left, self._title, right, spacing=0)
        for corner in (left, right):
            top.setStretchFactor(corner, 1)
            top.setAlignment(corner, Align.AlignTop)
        return top

    def _build_landmarks(self) -> list[LandmarkButton]:
        return [
            DailyLandmark(self.services, self.link(routes.Daily())),
            #: The puzzle adventure for one player.
            LandmarkButton("home/journey", translate("Journey", "Journey"), self.link(routes.Journey())),
            NightLandmark(self.services.household.nights, self.link(routes.Night())),
            #: The page of all players.
            LandmarkButton("home/cottage", translate("Home", "Family"), self.link(routes.Players())),
        ]

    def _build_continue_buttons(self) -> dict[str, ContinueButton]:
        """Build a button for the household's own latest game of each kind. An unseen ending comes first."""
        library, household = self.services.library, self.services.household
        unseen = [Entry(library.finished_folder / name) for name in household.games.unseen_endings]
        buttons: dict[str, ContinueButton] = {}
        for entry in unseen + library.unfinished():
            if entry.game in buttons or entry.game not in GAMES:
                continue
            if header := library.read_header(entry):
                if header.metadata.visiting:
                    continue
                header = replace(header, seats=tuple(map(household.players.refresh_seat, header.seats)))
            resume = self.link(routes.Open(entry.path))
            buttons[entry.game] = ContinueButton(GAMES[entry.game], header, resume, is_over=entry in unseen)
        return buttons
