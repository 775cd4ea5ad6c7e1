"""The presenters for the puzzles of Waz Baraz."""

from PySide6.QtCore import Qt

from mdapp.core.events import Event, Secret
from mdapp.core.phrases import phrase
from mdapp.games.waz.bots.memory import MemoryDuration, recall_clues
from mdapp.games.waz.notes import current_round_entries
from mdapp.games.waz.puzzles.corner import SPARE_CARDS, NarrowDownPuzzle
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.puzzles.whisper import WhisperPuzzle
from mdapp.games.waz.rules.events import CardPlayed, Guessed, PassedStart, PrivateAnswer, Scored
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import layout, question, words
from mdapp.games.waz.table.picker import Picks
from mdapp.games.waz.table.presenter import WazPresenter
from mdapp.games.waz.table.scene import MARK_Z, WazScene
from mdapp.ui.contract.presenter import Narration
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.scene.animator import Hold, Script
from mdapp.ui.scene.items import Sprite
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.label import SpeechBubble


class WazPuzzlePresenter(WazPresenter):
    """Takes away what a puzzle has no use for: the score, and the Master, who would stand over the beads."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        super().__init__(table, scene)
        scene.scores_passing_start = False
        scene.master.hide()
        for cone in scene.cones:
            cone.hide()

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if not isinstance(event, PassedStart | Scored):
            yield from super().animate(event, is_repeat=is_repeat)

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        is_score = isinstance(event, PassedStart | Scored)
        return Narration("", "") if is_score else super().narrate(event, is_repeat=is_repeat)


class GuessPuzzlePresenter(WazPuzzlePresenter):
    """Presents the Waz Baraz puzzle of guessing the witches from given clues."""

    def __init__(self, table: PresenterContext[View], scene: WazScene, puzzle: GuessPuzzle) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle
        self._note = SpeechBubble(self._note_text(), centred=True)
        self._note.setAccessibleDescription(words.notebook_text(current_round_entries(table.events)))
        self._note.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for a screen reader
        table.frame.add_note(self._note)

    def on_scene_synced(self, view: View) -> None:
        """Update the table, and after a wrong guess highlight the clue that it contradicts."""
        super().on_scene_synced(view)
        if isinstance(guess := self.table.events[-1], Guessed):
            self._notebook.wrong_guesses_label.hide()  # it would seem to blame every witch of the guess
            if clue := self._puzzle.clue_contradicting(guess.witches):
                self.scene.highlight_witches(clue.witches)
            elif tuple(sorted(guess.witches)) in self._puzzle.witch_sets.sets_in_mask(self._puzzle.answers()):
                self.scene.mark_picked_witches(guess.witches, shade_the_rest=True)

    def ask_for_move(self, view: View) -> None:
        self._prompt_for_guess()

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        return self._act_out(event)

    def _note_text(self) -> str:
        return tr_phrase(phrase("Puzzles", "There are %n secret witches.").fill(self._puzzle.secrets))

    def _prompt_for_guess(self, picks: Picks = (), last: int | None = None) -> None:
        self.scene.mark_picked_witches(picks, shade_the_rest=False)
        self.scene.notebook.fade_explained_clues(picks)
        text = phrase("Puzzles", "Pick the %n witches that fit every clue.")
        actions, cancel = [self._picker.guess_action(picks)], self.table.restart_turn if picks else None
        self._picker.prompt_for_picks(text, picks, last, self._prompt_for_guess, actions, cancel)


class WhisperPuzzlePresenter(GuessPuzzlePresenter):
    """Adds what Hush asked and said, and his picture beside each witch whom he asked about."""

    _puzzle: WhisperPuzzle

    def on_scene_synced(self, view: View) -> None:
        super().on_scene_synced(view)
        for whisper in self._puzzle.whispers:
            beside = layout.point_on_inner_ellipse(whisper.witch, 62)
            self.scene.add_temporary(Sprite(self.scene, "journey/kind_whisper")).place(beside, MARK_Z)

    def ask_for_move(self, view: View) -> None:
        self.table.announce(self._note.text())
        super().ask_for_move(view)

    def _note_text(self) -> str:
        knows = translate(
            "Puzzles", "Hush asks about witch {witch}, and says: “Now I know both secret witches!”"
        )
        unsure = translate(
            "Puzzles", "Hush asks about witch {witch}, and says: “I still don't know the whole pair.”"
        )
        return "\n\n".join(
            (knows if each.knows else unsure).format(witch=each.witch) for each in self._puzzle.whispers
        )


class NarrowDownPresenter(WazPuzzlePresenter):
    """Presents the Waz Baraz puzzle of narrowing the witches down with the fewest cards."""

    def __init__(self, table: PresenterContext[View], scene: WazScene, puzzle: NarrowDownPuzzle) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle
        self._candidates_label = SpeechBubble()
        table.frame.add_note(self._candidates_label)

    def on_scene_synced(self, view: View) -> None:
        super().on_scene_synced(view)
        events, sets = self.table.events, self._puzzle.witch_sets
        fits = sets.sets_in_mask(recall_clues(events, sets, MemoryDuration(), "").candidates)
        played, most = sum(isinstance(event, CardPlayed) for event in events), self._puzzle.par + SPARE_CARDS
        lines = (
            tr_phrase(phrase("Puzzles", "%n pairs of witches fit the clues.").fill(len(fits))),
            translate("Puzzles", "Cards played: {count} of {most}").format(count=played, most=most),
        )
        self._candidates_label.setText("\n".join(lines))
        if len(fits) == 1:
            self.scene.mark_picked_witches(fits[0], shade_the_rest=True)

    def show_secret(self, secret: Secret) -> Script:
        """Show a private answer openly, since there is nobody to keep it from."""
        assert isinstance(secret, PrivateAnswer)
        question.show_answer(self.scene, secret)
        self.table.announce(words.yes_or_no(secret.is_secret_witch))
        yield Hold(1)

    def _card_prompt_actions(self) -> list[PromptAction]:
        return []
