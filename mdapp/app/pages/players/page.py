"""The page with everybody's avatars, and one player's portrait, wins and badges."""

from functools import cached_property, partial
from itertools import islice

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app import routes
from mdapp.app.pages.players.badges import BadgeShelf
from mdapp.app.pages.players.stats import build_stats_layout, build_wins_layout
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile
from mdapp.app.widgets.stars import star_count_text
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seat
from mdapp.journey.achievements import Achievements
from mdapp.storage.household.tables import Change
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.button import Button, escape_mnemonics
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.menu import popup_menu
from mdapp.ui.widgets.panel import Panel, container
from mdapp.ui.widgets.tile import Tile

NO_MERGE = phrase("Players", "People who have played together can't be merged.")
MAX_HEADERS_READ = 50  # so that the page opens at once


class PlayersPage(ScrollPage):
    def __init__(self, services: AppServices, route: routes.Players) -> None:
        super().__init__(services)
        self._model, self._players = services.household_model, services.household.players
        self._person, self._is_expanded = route.person, route.is_expanded
        self._tiles: dict[str | None, Tile] = {}
        self._player_row, self._card = FlowLayout(align=Align.AlignLeft, spacing=2), column(margin=14)
        reading, self._progress = translate("History", "Reading the games"), ProgressBar()
        self._progress.setAccessibleName(reading)
        self._reading = Panel(row(Label(reading, "strong", wrap=False), self._progress, margin=8))
        games = Button(translate("History", "Our games"), self.link(routes.History()))
        self._bring_back = Button(translate("Players", "Bring back…"), self._show_bring_back_menu)
        body = column(Panel(column(self._player_row, margin=6)), self._reading, Panel(self._card), spacing=8)
        self.set_sections(self.build_header(translate("Players", "Players"), self._bring_back, games), body)
        self.setFocusProxy(games)
        services.index_updater.progressed.connect(self._show_progress)
        self._model.player_edited.connect(self._on_player_edited)
        services.index_updater.start()
        self._show_progress()
        self._rebuild_contents()

    @property
    def route(self) -> routes.Players:
        return routes.Players(self._person, self._is_expanded)

    def _show_progress(self) -> None:
        self._progress.setValue(self.services.index_updater.percent)
        self._reading.setVisible(self.services.index_updater.is_running)

    def _on_player_edited(self, _before: Seat, after: Seat) -> None:
        self._select_player(after.member)

    def _select_player(self, person: str | None) -> None:
        self._person = person
        self._rebuild_contents()
        self._tiles.get(self._person, self._tiles[None]).setFocus()

    def _rebuild_contents(self) -> None:
        present, chosen = self._players.active, self._players.find_id(self._person)
        shown = chosen if chosen in present else next(iter(present), None)
        self._person = shown.member if shown else None
        clear_layout(self._player_row)
        clear_layout(self._card)
        self._tiles = {
            each.member: player_tile(each, partial(self._select_player, each.member)) for each in present
        }
        for person, tile in self._tiles.items():
            tile.set_selected(person == self._person)
        self._tiles[None] = new_player_tile(
            self.link(routes.EditPlayer(lineup.new_player_seat(self._players)))
        )
        for tile in self._tiles.values():
            self._player_row.addWidget(tile)
            tile.show()  # at once, so that it can take the focus
        self._bring_back.setVisible(bool(self._players.inactive))
        self._card.addLayout(self._build_player_profile(shown) if shown else self._build_empty_state())

    def _build_empty_state(self) -> QLayout:
        words = translate("Players", "Pick a face, and this shelf will fill with your badges.")
        first = Button(translate("Players", "Pick a face"), self._tiles[None].act, "primary")
        nobody = Achievements(self.services.household, lineup.new_player_seat(self._players))
        shelf = BadgeShelf(nobody.is_earned_by_badge, self.services.narrator)
        welcome = column(
            STRETCH,
            row(STRETCH, Illustration.of("home/players", 150, 150), STRETCH),
            Label(words, "sentence", centred=True),
            row(STRETCH, first, STRETCH),
            STRETCH,
        )
        return FlowLayout(welcome, shelf, spacing=18).with_stretch(0, 260).with_stretch(1, 700)

    def _build_player_profile(self, seat: Seat) -> QLayout:
        achievements = Achievements(self.services.household, seat)
        career, twins = achievements.career, self._merge_candidates(seat)
        merge = Button(translate("Players", "Merge…"))
        merge.act = partial(self._show_merge_menu, seat, twins, merge)
        merge.setEnabled(bool(twins))
        merge.setToolTip(tr_phrase(NO_MERGE))
        tools = FlowLayout(
            Button(translate("Players", "Edit"), self.link(routes.EditPlayer(seat))),
            merge,
            Button(translate("Players", "Remove…"), partial(self._confirm_removal, seat)),
            align=Align.AlignJustify,
            spacing=4,
        )
        stars = Label(star_count_text(achievements.journey.total_stars), "quip", wrap=False)
        portrait = column(
            row(STRETCH, avatar_widget(seat, 140), STRETCH),
            ElidedLabel(seat.name, "title", centred=True),
            row(STRETCH, Illustration.of("journey/star", 24, 24), stars, STRETCH, spacing=4),
            tools,
            build_wins_layout(career),
            STRETCH,
            spacing=6,
        )
        details = container(build_stats_layout(career))
        stats_button = Button(translate("History", "Figures"))
        stats_button.setCheckable(True)
        stats_button.setChecked(self._is_expanded)
        stats_button.act = partial(self._toggle_stats, stats_button, details)
        shelf = column(BadgeShelf(achievements.is_earned_by_badge, self.services.narrator), STRETCH)
        top = FlowLayout(portrait, shelf, spacing=18).with_stretch(0, 260).with_stretch(1, 700)
        page = column(top, details)
        portrait.insertWidget(portrait.count() - 1, stats_button)
        stats_button.setHidden(not career.results)
        details.setHidden(not self._is_expanded)
        return page

    def _toggle_stats(self, stats_button: Button, details: QWidget) -> None:
        self._is_expanded = stats_button.isChecked()
        details.setVisible(self._is_expanded)
        self.body.scroll_to(details)

    @cached_property
    def _open_tables(self) -> set[frozenset[str]]:
        """The ids of the players of the latest night, and of each of the latest unfinished games."""
        headers = islice(self.services.library.unfinished_headers(), MAX_HEADERS_READ)
        tables = [self.services.household.nights.latest.seats, *(header.seats for _, header in headers)]
        return {frozenset(player for seat in seats for player in seat.player_ids) for seats in tables}

    def _merge_candidates(self, player: Seat) -> list[Seat]:
        """Return the players who have never sat at a table with this one, and so could be the same person."""
        met = self.services.household.games.opponents_of(player)
        for ids in self._open_tables:
            table = {found.player_key for found in map(self._players.find_id, ids) if found}
            met |= table if player.member in table else set()
        return [other for other in self._players.active if other != player and other.member not in met]

    def _show_merge_menu(self, seat: Seat, others: list[Seat], button: Button) -> None:
        words = translate("Players", "The same person as {name}")
        with popup_menu(self, button) as menu:
            for other in others:
                text = escape_mnemonics(words.format(name=display_name(other)))
                menu.addAction(text, partial(self._confirm_merge, seat, other))
            if len(others) < len(self._players.active) - 1:
                menu.addAction(tr_phrase(NO_MERGE)).setEnabled(False)

    def _show_bring_back_menu(self) -> None:
        merged = translate("Players", "{goes} (merged with {stays})")
        with popup_menu(self, self._bring_back) as menu:
            for player in self._players.inactive:
                words, kept = display_name(player), self._players.find(player)
                if kept and kept.member != player.member:
                    words = merged.format(goes=words, stays=display_name(kept))
                menu.addAction(escape_mnemonics(words), partial(self._bring_player_back, player))

    def _bring_player_back(self, player: Seat) -> None:
        self._change(lambda household: household.players.bring_back(player), player.member)

    def _confirm_merge(self, goes: Seat, stays: Seat) -> None:
        words = translate(
            "Players", "{stays} gets all the games and stars of {goes}. You can undo this later."
        )
        merge = partial(self._change, lambda household: household.players.merge(goes, stays), stays.member)
        offer = PromptAction(translate("Players", "Merge"), merge)
        dialogs.confirm(self, words.format(goes=display_name(goes), stays=display_name(stays)), offer)

    def _confirm_removal(self, seat: Seat) -> None:
        words = translate(
            "Players", "Remove {name}? You can bring them back later, with all their games and stars."
        )
        remove = partial(self._change, lambda household: household.players.remove(seat), None)
        offer = PromptAction(translate("Players", "Remove"), remove)
        dialogs.confirm(self, words.format(name=display_name(seat)), offer)

    def _change(self, change: Change, then_shown: str | None) -> None:
        self._model.sync(change)
        self._select_player(then_shown)
