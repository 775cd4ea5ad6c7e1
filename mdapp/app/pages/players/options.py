"""What is seldom done with a player: their stats, and merging, removing and bringing back."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.card_question import AVATAR_SIZE, cancel_answer, player_answers
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.page import BackdropPage
from mdapp.core.seats import Seat
from mdapp.storage.household.tables import Change
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import row
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.tile import Tile

MAX_HEADERS_READ = 50  # so that the question comes at once
PORTRAIT_SIZE = 190  # so tall that the next card's Remove comes up clear of this one's


class PlayerOptions:
    """Asks its questions on cards over the page. `show_player` is called with whoever has been changed."""

    def __init__(self, page: BackdropPage, show_player: Callable[[Seat], None]) -> None:
        self._page, self._show_player = page, show_player
        self._services, self._players = page.services, page.services.household.players

    def offer(self, player: Seat | None) -> None:
        offers: dict[str, Callable[[], object]] = {}
        if player:
            #: A button that shows wins and records.
            offers[translate("Players", "Stats")] = self._page.link(routes.Stats(player))
            if len(self._players.active) > 1:
                #: Makes one player of two entries for the same person.
                offers[translate("Players", "Merge…")] = partial(self._ask_whom_to_merge, player)
            #: Removes a player.
            offers[translate("Players", "Remove…")] = partial(self._confirm_removal, player)
        if self._players.inactive:
            #: Restores a player who was removed.
            offers[translate("Players", "Bring back…")] = self._ask_whom_to_bring_back
        answers = [*((Button(text), act) for text, act in offers.items()), cancel_answer()]
        picture = avatar_widget(player, PORTRAIT_SIZE) if player else None
        dialogs.show_choices(
            self._page, translate("Players", "What would you like to do?"), answers, 0, picture
        )

    def _tablemates_of(self, player: Seat) -> set[str]:
        """Return the ids of those who share a game or the latest night with a player."""
        household = self._services.household
        met = household.games.opponents_of(player)
        headers = islice(self._services.library.unfinished_headers(), MAX_HEADERS_READ)
        tonight = tuple(each.seat for each in household.nights.latest.players.values())
        for seats in (tonight, *(header.seats for _, header in headers)):
            found = (self._players.find_id(each) for seat in seats for each in seat.player_ids)
            table = {each.player_key for each in found if each}
            met |= table if player.member in table else set()
        return met

    def _ask_whom_to_merge(self, goes: Seat) -> None:
        met = self._tablemates_of(goes)
        others = [other for other in self._players.active if other.member != goes.member]
        free = [other for other in others if other.member not in met]
        refused = player_answers((each for each in others if each not in free), partial(self._refuse, goes))
        for tile, _ in refused:
            lock = Illustration.of("journey/lock", 34, 34)
            lock.setParent(tile)
            lock.adjustSize()
            tile.setAccessibleDescription(
                translate("Players", "Players who have been in a game together can't be merged.")
            )
        answers = [*player_answers(free, partial(self._confirm_merge, goes)), *refused, cancel_answer()]
        question = translate("Players", "Who is the same person as {name}?").format(name=display_name(goes))
        dialogs.show_choices(self._page, question, answers, 0, avatar_widget(goes, AVATAR_SIZE))

    def _refuse(self, one: Seat, other: Seat) -> None:
        words = translate(
            "Players", "{one} and {other} have played together, so they can't be the same person."
        )
        reason = words.format(one=display_name(one), other=display_name(other))
        close = Button(translate("Window", "Close")), None
        dialogs.show_choices(self._page, reason, [close], 0, _build_pair(one, "common/cross", other))

    def _confirm_merge(self, goes: Seat, stays: Seat) -> None:
        words = translate(
            "Players", "{stays} gets all the games and stars that belong to {goes}. You can undo this later."
        )
        merge = partial(self._change, lambda household: household.players.merge(goes, stays), stays)
        question = words.format(goes=display_name(goes), stays=display_name(stays))
        #: Makes one player of two entries for the same person.
        offer = PromptAction(translate("Players", "Merge"), merge)
        dialogs.confirm(self._page, question, offer, _build_pair(goes, "frame/next", stays))

    def _confirm_removal(self, player: Seat) -> None:
        words = translate(
            "Players", "Remove {name}? You can bring them back later, with all their games and stars."
        )
        remove = partial(self._change, lambda household: household.players.remove(player), player)
        #: Removes a player.
        offer = PromptAction(translate("Players", "Remove"), remove)
        picture = avatar_widget(player, AVATAR_SIZE)
        dialogs.confirm(self._page, words.format(name=display_name(player)), offer, picture)

    def _ask_whom_to_bring_back(self) -> None:
        answers = [*map(self._build_bring_back_answer, self._players.inactive), cancel_answer()]
        dialogs.show_choices(self._page, translate("Players", "Who do you want to bring back?"), answers, 0)

    def _build_bring_back_answer(self, player: Seat) -> Answer:
        words, kept = display_name(player, 12), self._players.find(player)
        if kept and kept.member != player.member:
            merged = translate("Players", "{goes} (merged with {stays})")
            words = merged.format(goes=words, stays=display_name(kept, 12))
        tile = Tile(avatar_widget(player, AVATAR_SIZE), Label(words, centred=True), act=tuple, width=170)
        return tile, partial(self._bring_back, player)

    def _bring_back(self, player: Seat) -> None:
        self._change(lambda household: household.players.bring_back(player), player)
        if (back := self._players.find(player)) and back.name != player.name:
            words = translate("Players", "There's another {name} now, so this player is called {new_name}.")
            dialogs.show_message(
                self._page, words.format(name=display_name(player), new_name=display_name(back))
            )

    def _change(self, change: Change, then_shown: Seat) -> None:
        self._services.household_model.sync(change)
        self._show_player(then_shown)


def _build_pair(one: Seat, sign: str, other: Seat) -> QWidget:
    between = Illustration.of(sign, 28, 28, "#B8341E")
    return container(
        row(avatar_widget(one, AVATAR_SIZE), between, avatar_widget(other, AVATAR_SIZE), spacing=4)
    )
