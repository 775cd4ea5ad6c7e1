"""The family's page: everybody's avatars, and one player's portrait beside their cabinet."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from mdapp.app import routes
from mdapp.app.pages.players.cabinet import Cabinet
from mdapp.app.pages.players.options import PlayerOptions
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.card_question import cancel_answer, player_answers
from mdapp.app.widgets.page import FullPage
from mdapp.app.widgets.pictures import ExpandingPicture, paint_portrait, square_in
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile
from mdapp.app.widgets.stars import star_count_text
from mdapp.core.seats import Seat
from mdapp.journey.achievements import Achievements
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art, skin
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.panel import Panel, container

MAX_AVATARS = 6  # above the cabinet; the others are on a card
PORTRAIT_HEIGHT = 170  # units, at least


class PlayersPage(FullPage):
    def __init__(self, services: AppServices, route: routes.Players) -> None:
        super().__init__(services)
        self._players, self._person = services.household.players, route.person
        self.options = PlayerOptions(self, self._select_player)
        self._avatars = FlowLayout(align=Align.AlignRight, spacing=2)
        self._portrait, self._cabinet = column(), column()
        reading, self._progress = translate("History", "Loading your games…"), ProgressBar()
        self._progress.setAccessibleName(reading)
        self._reading = container(column(Label(reading, "strong", centred=True), self._progress, spacing=2))
        games = Button(
            translate("History", "Our games"), self.link(routes.History()), "primary", "home/history"
        )
        left = column(self._portrait, self._reading, games, spacing=6)
        left.setStretch(0, 1)
        self._halves = row(left, self._cabinet, spacing=14)
        self._halves.setStretch(0, 3)
        self._halves.setStretch(1, 7)
        self.set_sections(
            #: The title of the page of all players.
            self.build_header(translate("Players", "Family"), Panel(self._avatars, skin.SLOT)),
            self._halves,
        )
        self._games = games
        self.setFocusProxy(games)
        services.index_updater.progressed.connect(self._show_progress)
        services.household_model.player_edited.connect(self._on_player_edited)
        services.index_updater.start()
        self._show_progress()
        self._rebuild_contents()

    @property
    def route(self) -> routes.Players:
        return routes.Players(self._person)

    def update_layout(self) -> None:
        ways = QBoxLayout.Direction
        self._halves.setDirection(ways.TopToBottom if self.is_upright else ways.LeftToRight)

    def _show_progress(self) -> None:
        self._progress.setValue(self.services.index_updater.percent)
        self._reading.setVisible(self.services.index_updater.is_running)

    def _on_player_edited(self, _before: Seat, after: Seat) -> None:
        self._select_player(after)

    def _select_player(self, player: Seat) -> None:
        self._person = player.member
        self._rebuild_contents().setFocus()

    def _rebuild_contents(self) -> QWidget:
        """Show the chosen player, or else the first, and return their tile."""
        present, chosen = self._players.active, self._players.find_id(self._person)
        shown = chosen if chosen in present else next(iter(present), None)
        self._person = shown.member if shown else None
        for layout in (self._avatars, self._portrait, self._cabinet):
            clear_layout(layout)
        newcomer = lineup.new_player_seat(self._players)
        add = self.link(routes.EditPlayer(newcomer))
        own = Achievements(self.services.household, shown or newcomer)
        self._cabinet.addWidget(Cabinet(own.career, own.is_earned_by_badge, self.services.narrator))
        self._games.set_role("primary" if shown else "")
        if shown:
            #: Changes a player's name, avatar or boosts.
            edit = Button(translate("Players", "Edit"), self.link(routes.EditPlayer(shown)))
            self._add_portrait(shown, edit, *_portrait_parts(shown, own.journey.total_stars))
        else:
            first = Button(translate("Players", "Pick a player"), add, "primary")
            self._add_portrait(None, first, *_welcome_parts())
        near = present[:MAX_AVATARS]
        if shown and shown not in near:
            near[-1] = shown
        tiles = [player_tile(player, partial(self._select_player, player)) for player in near]
        for player, tile in zip(near, tiles, strict=True):
            tile.set_selected(player == shown, ticked=False)
        #: All players' stats together.
        everybody = [RoundButton("frame/more", translate("Players", "Everybody"), self._show_everybody)]
        buttons = [*tiles, *(everybody if len(present) > len(near) else ()), new_player_tile(add)]
        for button in buttons:
            self._avatars.addWidget(button)
            button.show()  # at once, so that it can take the focus
        return buttons[near.index(shown) if shown else 0]

    def _add_portrait(self, player: Seat | None, button: Button, *parts: QWidget) -> None:
        buttons = row(STRETCH, button, STRETCH, spacing=6)
        if player or self._players.inactive:
            more = RoundButton(
                "frame/more", translate("Players", "More"), partial(self.options.offer, player)
            )
            buttons.insertWidget(2, more)
        inside = column(*parts, buttons, spacing=6, margin=6)
        inside.setStretch(0, 1)
        self._portrait.addWidget(Panel(inside, skin.PAPER))

    def _show_everybody(self) -> None:
        answers = [*player_answers(self._players.active, self._select_player), cancel_answer()]
        dialogs.show_choices(self, translate("Players", "Whose badges do you want to see?"), answers, 0)


def _portrait_parts(player: Seat, stars: int) -> list[QWidget]:
    count = Label(star_count_text(stars), "heading", wrap=False)
    return [
        ExpandingPicture(PORTRAIT_HEIGHT, lambda painter, area: paint_portrait(painter, player, area)),
        ElidedLabel(player.name, "title", centred=True),
        container(row(STRETCH, Illustration.of("journey/star", 36, 36), count, STRETCH, spacing=6)),
    ]


def _welcome_parts() -> list[QWidget]:
    words = translate("Players", "Add a player, and their badges will appear here.")
    family = ExpandingPicture(
        PORTRAIT_HEIGHT, lambda painter, area: art.paint_cached(painter, "home/players", square_in(area))
    )
    return [family, Label(words, "sentence", centred=True)]
