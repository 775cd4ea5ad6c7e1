"""The two kinds of puzzle at the table of Waz Baraz."""

from functools import partial

from PySide6.QtCore import Qt

from mdapp.core.events import Event, Secret
from mdapp.core.phrases import phrase
from mdapp.games.waz.bots.memory import Span, recall
from mdapp.games.waz.notes import entries_of
from mdapp.games.waz.puzzles.corner import SPARE_CARDS, Corner
from mdapp.games.waz.puzzles.name import Name
from mdapp.games.waz.rules.events import CardPlayed, Guessed, Whispered
from mdapp.games.waz.rules.moves import Guess
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import layout, words
from mdapp.games.waz.table.picker import Picks
from mdapp.games.waz.table.presenter import WazPresenter
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import Label


class NamePresenter(WazPresenter):
    def __init__(self, table: PresenterContext[View], scene: WazScene, puzzle: Name) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle
        clues = Label(words.notes(entries_of(table.events)), "muted")
        clues.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for a screen reader
        table.frame.panel.above.addWidget(clues)

    def sync_view(self, view: View) -> None:
        """After a wrong guess, the clue that it broke is lit."""
        super().sync_view(view)
        if isinstance(guess := self.table.events[-1], Guessed):
            self._notes.wrong.hide()  # it would seem to blame every witch that was named
            if clue := self._puzzle.broken_by(guess.witches):
                self.scene.point_out(clue.witches)
            else:
                self.scene.pick_out(guess.witches, shade_the_rest=True)

    def ask_for_move(self, view: View) -> None:
        self._pick()

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        return self._act_out(event)

    def _pick(self, picks: Picks = (), last: int | None = None) -> None:
        self.scene.pick_out(picks, shade_the_rest=False)
        confirm = Offer(
            translate("WazTable", "Name them"), partial(self.table.play, Guess(witches=picks)), primary=True
        )
        sentence = translate("Puzzles", "{name}, pick the {count} witches that fit every clue.")
        self._picker.pick(sentence, picks, last, self._pick, confirm, None, self.table.restart_turn)


class CornerPresenter(WazPresenter):
    def __init__(self, table: PresenterContext[View], scene: WazScene, puzzle: Corner) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle
        scene.laps_count = False
        self._left = Label(role="bubble")
        table.frame.panel.above.addWidget(self._left)

    def sync_view(self, view: View) -> None:
        super().sync_view(view)
        events, sets = self.table.events, self._puzzle.sets
        fits = sets.listed(recall(events, sets, Span(), "").candidates)
        played = sum(isinstance(event, CardPlayed) for event in events)
        lines = (
            say(phrase("WazTruth", "%n answers left").fill(len(fits))),
            "   ".join("&".join(map(str, each)) for each in fits),
            translate("Puzzles", "Cards played: {count} of {most}").format(
                count=played, most=self._puzzle.par + SPARE_CARDS
            ),
        )
        self._left.setText("\n".join(lines))
        if len(fits) == 1:
            self.scene.pick_out(fits[0], shade_the_rest=True)

    def show_secret(self, secret: Secret) -> Script:
        """There is nobody to keep it from."""
        assert isinstance(secret, Whispered)
        answer = translate("WazTable", "Yes") if secret.chosen else translate("WazTable", "No")
        effects.shout(self.scene, answer, layout.centre(secret.witch), size=56)
        self.table.announce(answer)
        yield Tween(0.8)

    def _beside_the_cards(self) -> list[Offer]:
        return []
