"""The end of a game: its secrets are revealed on the board, and the results replace the side panel."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app.widgets.confetti import celebrate_win
from mdapp.app.widgets.finale import celebrate_champions
from mdapp.app.widgets.podium import Bunting, Podium, new_badge_row
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.core.statistics import Badge
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.controller.controller import TableController
from mdapp.ui.i18n.text import display_name, tr_phrase, translate, whole_name
from mdapp.ui.input.stray_press import BEFORE_A_PAGE
from mdapp.ui.style import skin
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel, container


class GameOverScreen:
    """Turns up a finished game's last secrets, and then shows its podium and awards."""

    def __init__(
        self,
        table: TableController,
        offers: Sequence[PromptAction],
        farewell: str = "",
        badges: Mapping[int, Sequence[Badge]] | None = None,
        instead: QLayout | None = None,
        *,
        is_finale: bool = False,
    ) -> None:
        """A `farewell` from the owl, or `instead` after a rival's game, replaces the awards."""
        self._instead, self._celebrate = instead, celebrate_champions if is_finale else celebrate_win
        self._table, self._match, self._farewell = table, table.match, farewell
        self._badges = badges or {}
        result = table.presenter.result_text()
        self.result_text, self.is_celebrated = result.text, result.is_celebrated
        reveal = load_game_ui(table.match.game).final_reveal(table.match, table.scene)
        table.animator.play(reveal, partial(self._show_results, offers))

    def _show_results(self, offers: Sequence[PromptAction]) -> None:
        table, match, services = self._table, self._match, self._table.scene.services
        services.press_filter.debounce(BEFORE_A_PAGE)
        table.prompt_without_choices(f"{self.result_text} {win_tally_text(match)}".strip(), offers)
        table.frame.add_note(self._build_results_panel())
        services.narrator.announce(self._farewell)
        if self.is_celebrated and not table.session.is_paused:
            self._celebrate(table.frame, services, [match.seats[seat] for seat in match.winners])

    def _build_results_panel(self) -> QWidget:
        match, places = self._match, self._match.outcome.places
        is_shrugged_off = not self.is_celebrated and any(seat.is_person for seat in match.seats)
        title = translate("Table", "Well tried!") if is_shrugged_off else self.result_text
        still = self._table.scene.services.settings.reduced_motion
        inside = column(STRETCH, Label(title, "title", centred=True), spacing=4)
        if self.is_celebrated:
            inside.insertWidget(0, Bunting(32))
        if len(places) > 1 or self.is_celebrated:
            height = max(150, 340 - 34 * len(places))
            inside.addWidget(Podium(match.seats, places, height, crowned=self.is_celebrated, still=still))
        if self._farewell:
            inside.addLayout(row(Illustration.of("home/lesson", 64, 64), Label(self._farewell, "prose")))
        elif self._instead:
            inside.addLayout(self._instead)
        else:
            awards = match.game.load_statistics().give_awards(match.events, match.seats)
            for seat in sorted(range(len(places)), key=places.__getitem__):
                inside.addWidget(self._build_player_card(seat, *awards[seat]))
        inside.addStretch(1)
        results = container(inside)
        results.setAccessibleName(translate("Table", "Results"))
        return results

    def _build_player_card(self, seat: int, award: Phrase, deed: Phrase) -> QWidget:
        player = self._match.seats[seat]
        standing = self._table.presenter.standings(self._match.view())[seat]
        name = ElidedLabel(whole_name(player))
        top = FlowLayout(name, Label(standing.text, "muted"), align=Align.AlignLeft, spacing=0)
        top.with_stretch(0, 110)
        words = column(top, Label(tr_phrase(award), "quip"), Label(tr_phrase(deed), "muted"), spacing=0)
        for badge in self._badges.get(seat, ()):
            words.addLayout(new_badge_row(badge))
        rosette = Illustration.of("ending/rosette", 36, 44, player.colour)
        line = row(avatar_widget(player, 44), words, rosette, spacing=8)
        line.setContentsMargins(6, 2, 4, 3)
        line.setStretch(1, 1)
        card = Panel(line, skin.SLOT)
        card.set_lit(self.is_celebrated and seat in self._match.winners)
        self._table.table.announce(f"{display_name(player)}: {tr_phrase(award)}. {tr_phrase(deed)}")
        return card


def win_tally_text(match: Match) -> str:
    """Describe each player's wins since set-up, with this game once it's over. It's empty in the first."""
    if not match.metadata.earlier_winners or len(match.seats) == 1:
        return ""
    winners = (match.seats[seat].colour for seat in match.winners)
    wins = Counter(chain(*match.metadata.earlier_winners, winners))
    ranked = sorted(match.seats, key=lambda seat: -wins[seat.colour])
    tally = ", ".join(f"{display_name(seat, 12)} {wins[seat.colour]}" for seat in ranked)
    return translate("Table", "Games won: {tally}").format(tally=tally)
