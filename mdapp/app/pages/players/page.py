"""The page with everybody's avatars, and one player's portrait, wins and badges."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMenu, QProgressBar, QWidget

from mdapp.app import routes
from mdapp.app.pages.players.badges import BadgeShelf
from mdapp.app.pages.players.index_updater import GameIndexUpdater
from mdapp.app.pages.players.stats import build_stats_layout, build_wins_layout
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES
from mdapp.journey.progress import JourneyProgress
from mdapp.storage.badges import badge_states
from mdapp.storage.household import Household, Member
from mdapp.storage.statistics import career_of
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    Illustration,
    Label,
    clear_layout,
    column,
    escape_mnemonics,
    frame,
    row,
)
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile


class PlayersPage(ScrollPage):
    def __init__(self, services: AppServices, route: routes.Players) -> None:
        super().__init__(services)
        self._people, self._person, self._is_expanded = services.people, route.person, route.is_expanded
        self._tiles: dict[str | None, Tile] = {}
        self._player_row, self._card = FlowLayout(align=Align.AlignLeft, spacing=2), column(margin=14)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(translate("History", "Reading the games"))
        games = Button(translate("History", "Our games"), self.link(routes.History()))
        body = column(frame(column(self._player_row, margin=6)), self._progress, frame(self._card), spacing=8)
        self.set_sections(self.build_header(translate("Players", "Players"), games), body)
        self.setFocusProxy(games)
        self.index_updater = GameIndexUpdater(services.library, self)
        self.index_updater.progressed.connect(self._progress.setValue)
        self.index_updater.finished.connect(self._add_players_from_saved_games)
        self._people.player_edited.connect(self._on_player_edited)
        self.index_updater.start()
        if self.index_updater.is_running:
            self._rebuild_contents()

    @property
    def route(self) -> routes.Players:
        return routes.Players(self._person, self._is_expanded)

    def on_leave(self) -> None:
        self.index_updater.stop_and_save()

    def _add_players_from_saved_games(self) -> None:
        def with_players(household: Household) -> Household:
            results = self.index_updater.results
            players = {(result.player.player_key, result.game): result.player for result in results}
            for (_, game), seat in players.items():
                household = household.with_new_players([seat], game)
            return household

        self._people.apply_change(with_players)
        self._rebuild_contents()

    def _on_player_edited(self, _before: Seat, after: Seat) -> None:
        self._select_player(after.member)

    def _select_player(self, person: str | None) -> None:
        self._person = person
        self._rebuild_contents()
        self._tiles.get(self._person, self._tiles[None]).setFocus()

    def _rebuild_contents(self) -> None:
        household = self._people.household
        present = household.active_members
        chosen = (member for member in present if self._person in member.player_keys)
        shown = next(chosen, present[0] if present else None)
        self._person = shown.seat.member if shown else None
        self._progress.setVisible(self.index_updater.is_running)
        clear_layout(self._player_row)
        clear_layout(self._card)
        self._tiles = {
            each.seat.member: player_tile(each.seat, partial(self._select_player, each.seat.member))
            for each in present
        }
        for person, tile in self._tiles.items():
            tile.set_selected(person == self._person)
        self._tiles[None] = new_player_tile(self.link(routes.EditPlayer(lineup.new_player_seat(household))))
        for tile in self._tiles.values():
            self._player_row.addWidget(tile)
            tile.show()  # at once, so that it can take the focus
        if self.index_updater.is_running:  # a shelf that lacked some games would be untrue
            self._card.addWidget(Label(self._progress.accessibleName(), "sentence", centred=True))
        else:
            self._card.addLayout(self._build_player_profile(shown) if shown else self._build_empty_state())

    def _build_empty_state(self) -> QLayout:
        words = translate("Players", "Pick a face, and this shelf will fill with your badges.")
        first = Button(translate("Players", "Pick a face"), self._tiles[None].act, "primary")
        badges = (
            badge_states(career_of([]), GAMES.values(), nights_won=0) | JourneyProgress({}).is_earned_by_badge
        )
        shelf = BadgeShelf(badges, self.services.narrator)
        welcome = column(
            STRETCH,
            row(STRETCH, Illustration.of("home/players", 150, 150), STRETCH),
            Label(words, "sentence", centred=True),
            row(STRETCH, first, STRETCH),
            STRETCH,
        )
        return FlowLayout(welcome, shelf, spacing=18).with_stretch(0, 260).with_stretch(1, 700)

    def _build_player_profile(self, member: Member) -> QLayout:
        seat, keys = member.seat, member.player_keys
        career = career_of([each for each in self.index_updater.results if each.player.player_key in keys])
        twins = self._merge_candidates(member)
        merge = Button(translate("Players", "Merge…"), role="tool")
        merge.act = partial(self._show_merge_menu, seat, twins, merge)
        merge.setEnabled(bool(twins))
        tools = FlowLayout(
            Button(translate("Players", "Change"), self.link(routes.EditPlayer(seat)), "tool"),
            merge,
            Button(translate("Players", "Remove…"), partial(self._confirm_removal, seat), "tool"),
            align=Align.AlignJustify,
            spacing=4,
        )
        portrait = column(
            row(STRETCH, avatar_widget(seat, 140), STRETCH),
            ElidedLabel(seat.name, "title", centred=True),
            tools,
            build_wins_layout(career),
            STRETCH,
            spacing=6,
        )
        details = frame(build_stats_layout(career), "sheet")
        stats_button = Button(translate("History", "Figures"))
        stats_button.setCheckable(True)
        stats_button.setChecked(self._is_expanded)
        stats_button.act = partial(self._toggle_stats, stats_button, details)
        badges = badge_states(career, GAMES.values(), nights_won=len(member.nights_won))
        badges |= JourneyProgress(self.services.stars.stars_by_stop(keys)).is_earned_by_badge
        shelf = column(BadgeShelf(badges, self.services.narrator), STRETCH)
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

    def _merge_candidates(self, member: Member) -> list[Seat]:
        """Return the players who have never shared a game with this one, and so could be the same person."""
        tables: dict[str | None, set[str]] = defaultdict(set)
        tables[None] = {seat.player_key for seat in self.services.night_document.value.seats}
        for result in self.index_updater.results:
            tables[result.identity].add(result.player.player_key)
        met = member.player_keys.union(*(table for table in tables.values() if table & member.player_keys))
        return [other.seat for other in self._people.household.active_members if not other.player_keys & met]

    def _show_merge_menu(self, seat: Seat, others: list[Seat], button: Button) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for other in others:
            words = translate("Players", "The same person as {name}").format(name=display_name(other))
            menu.addAction(escape_mnemonics(words), partial(self._confirm_merge, seat, other))
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _confirm_merge(self, goes: Seat, stays: Seat) -> None:
        def merge() -> None:
            self._people.apply_change(lambda household: household.with_members_merged(goes, stays))
            self._select_player(stays.member)

        words = translate(
            "Players", "All the games and badges of {goes} will belong to {stays}. This cannot be undone."
        )
        offer = PromptAction(translate("Players", "Merge"), merge)
        dialogs.confirm(self, words.format(goes=display_name(goes), stays=display_name(stays)), offer)

    def _confirm_removal(self, seat: Seat) -> None:
        def remove() -> None:
            self._people.apply_change(lambda household: household.with_member_changed(seat, is_removed=True))
            self._select_player(None)

        words = translate(
            "Players", "Remove {name}? The games are kept, and come back to a new player of that name."
        )
        offer = PromptAction(translate("Players", "Remove"), remove)
        dialogs.confirm(self, words.format(name=display_name(seat)), offer)
