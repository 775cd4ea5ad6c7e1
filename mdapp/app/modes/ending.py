"""The end of a game: its secrets are revealed on the board, and then a stage takes the whole window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from PySide6.QtWidgets import QLayout

from mdapp.app.modes.rewards import Reward
from mdapp.app.widgets.award import AwardRibbon
from mdapp.app.widgets.confetti import celebrate_win
from mdapp.app.widgets.finale import celebrate_champions
from mdapp.app.widgets.owl import paint_teacher
from mdapp.app.widgets.podium import Podium
from mdapp.app.widgets.stage import Stage
from mdapp.core.match import Match
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.controller.controller import TableController
from mdapp.ui.gamepad.spoken_names import how_to_continue
from mdapp.ui.i18n.punctuation import join_labels, join_sentences, labelled, score_text
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate
from mdapp.ui.input.stray_press import BEFORE_A_PAGE
from mdapp.ui.scene.animator import Hold, Parallel, Script
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_stack
from mdapp.ui.widgets.blinking_face import BlinkingFace
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row

LOOK_SECONDS = 1.5  # at the board, once its secrets are turned up
PIECE_SECONDS = 0.03  # between two pieces of the stage, which is built meanwhile
LOWEST_PODIUM = 270  # units


class GameOverScreen:
    """Turns up a finished game's last secrets, and then opens the stage with its podium and awards."""

    def __init__(
        self,
        table: TableController,
        offers: Sequence[PromptAction],
        words: str = "",
        story: QLayout | None = None,
        rewards: Sequence[Reward] = (),
        *,
        is_finale: bool = False,
        is_seen: bool = False,
    ) -> None:
        """A `story` shows the `words`, and replaces the awards. An ending that `is_seen` has no ceremony."""
        self._table, self._match, self._services = table, table.match, table.scene.services
        self._celebrate = celebrate_champions if is_finale else celebrate_win
        result = table.presenter.result_text()
        self._detail = result.detail
        self._words, self._news = words, [result.detail, words]  # the news is spoken
        self.result_text, self.is_celebrated, self.is_seen = result.text, result.is_celebrated, is_seen
        building = self._build_stage(offers, story, rewards)
        if is_seen:
            list(building)
            self._open_stage()
        else:
            table.animator.play(self._reveal(building), self._hold_ceremony)

    def _reveal(self, building: Iterator[None]) -> Script:
        cast, winners = self._table.scene.cast, self._match.winners
        cast.contender = winners[0] if len(winners) == 1 else None
        cast.react(dict.fromkeys(winners, Mood.DELIGHTED))
        yield from load_game_ui(self._match.game).final_reveal(self._match, self._table.scene)
        yield Parallel(iter([Hold(LOOK_SECONDS)]), (Hold(PIECE_SECONDS) for _ in building))

    def _open_stage(self) -> None:
        self._table.scene.cast.calm_down()
        self._stage.open_stage()
        self._table.frame.reword_and_announce_prompt(
            join_sentences(self.result_text, win_tally_text(self._match))
        )

    def _hold_ceremony(self) -> None:
        self.is_seen = True
        self._services.press_filter.debounce(BEFORE_A_PAGE)
        self._open_stage()
        for words in self._news:
            self._services.narrator.announce(words)
        self._services.narrator.announce("", how_to_continue(self._services.button_names))
        if self.is_celebrated:
            self._celebrate(
                self._stage, self._services, [self._match.credited_seats[at] for at in self._match.winners]
            )

    def _build_stage(
        self, offers: Sequence[PromptAction], story: QLayout | None, rewards: Sequence[Reward]
    ) -> Iterator[None]:
        """Build the stage, a piece at each step, as the whole would hold up the window."""
        match = self._match
        stage = self._stage = Stage(self._table.frame)
        yield
        is_shrugged_off = not self.is_celebrated and any(seat.is_person for seat in match.seats)
        #: Said to players who have lost.
        comfort = translate("Table", "Good try!") if is_shrugged_off else ""
        stage.set_headline(self.result_text, self._detail or comfort)
        scores = [standing.text for standing in self._table.presenter.standings(match.view())]
        on_stage = match.team or range(len(match.seats))
        podium = self._build_podium(on_stage, scores)
        stage.add_podium(podium)
        yield
        if story:
            stage.add_story(story)
        else:
            awards = match.game.load_statistics().give_awards(match.events, match.seats)
            for seat in (on_stage[step] for step in podium.order):
                yield
                stage.add_tag(AwardRibbon(match.seats[seat], scores[seat], *map(tr_phrase, awards[seat])))
            for seat in sorted(on_stage, key=match.outcome.places.__getitem__):
                award, deed = map(tr_phrase, awards[seat])
                self._news.append(join_sentences(labelled(display_name(match.seats[seat]), award), deed))
            if self._words:
                stage.add_note("home/lesson", self._words)
        if tally := win_tally_text(match):
            stage.add_note("common/trophy", tally)
        for reward in rewards:
            yield
            faces = avatar_stack(reward.earners, 36)
            faces.setAccessibleName(join_list(map(display_name, reward.earners)))
            stage.add_note(reward.picture, reward.text, faces)
            self._news.append(labelled(faces.accessibleName(), reward.text))
        for offer in offers:
            stage.add_button(offer)
        if not self.is_seen:
            yield
            yield from stage.warm_up()

    def _build_podium(self, seats: Sequence[int], scores: Sequence[str]) -> Podium:
        """Build a step for each of these seats. A team has one score, which the headline tells."""
        match, marks = self._match, []
        if solo := match.rules.solo_score(match.state):
            marks = [str(solo[1])] * len(seats)
        elif not match.winners:
            marks = [""] * len(seats)
        crowned = self.is_celebrated or bool(match.winners and not solo)
        still = self.is_seen or self._services.settings.reduced_motion
        return Podium(
            tuple(match.credited_seats[seat] for seat in seats),
            [match.outcome.places[seat] for seat in seats],
            LOWEST_PODIUM,
            crowned=crowned,
            still=still,
            marks=marks,
            scores=[""] * len(seats) if match.team else scores,
        )


def owl_story(words: str) -> QLayout:
    """Return the owl with what it says, for the stage."""
    return column(
        row(STRETCH, BlinkingFace(130, 130, paint_teacher, Expression(Mood.DELIGHTED)), STRETCH),
        Label(words, "sentence", centred=True),
    )


def win_tally_text(match: Match) -> str:
    """Describe each player's wins since set-up, with this game once it's over. It's empty in the first."""
    if not match.metadata.earlier_winners or len(match.seats) == 1 or match.team:
        return ""
    winners = (match.seats[seat].colour for seat in match.winners)
    wins = Counter(chain(*match.metadata.earlier_winners, winners))
    ranked = sorted(match.seats, key=lambda seat: -wins[seat.colour])
    tally = join_labels(score_text(display_name(seat, 12), wins[seat.colour]) for seat in ranked)
    #: The tally is a list, such as "Mia: 2, Leo: 1".
    return translate("Table", "Games won: {tally}").format(tally=tally)
