"""The personal best of games played alone. Each string and set of aids has its own."""

from mdapp.core.phases import SessionListener
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import MAGNET_COUNT, Options
from mdapp.games.magnets.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.panel import Standing

MIN_SCORE_TO_CELEBRATE = 8  # magnets


class PersonalBest(SessionListener):
    """Keeps the best score of solo games as it is reached, and says how a game compares with it."""

    def __init__(self, table: PresenterContext[View]) -> None:
        self._preferences, self._table = table.services.preferences, table
        self._key = _settings_key(table.view.options)

    def on_move_made(self) -> None:
        table, bests = self._table, self._preferences.refresh().bests
        if table.is_human_controlled(0) and table.is_unaided(0):
            if table.metadata.to_beat is None:
                table.update_metadata(to_beat=self._best())
            if table.view.most_on_table > self._best():
                self._preferences.update(bests=bests | {self._key: table.view.most_on_table})

    def standing(self, view: View) -> Standing:
        score = tr_phrase(phrase("Magnets", "%n stones laid").fill(view.most_on_table))
        before = self._table.metadata.to_beat
        if before is None and self._table.is_human_controlled(0):
            before = self._best()
        record = translate("Magnets", "Your best: {count}").format(count=before) if before else ""
        return Standing(score, view.most_on_table, MAGNET_COUNT, record)

    def result_text(self) -> ResultText:
        count, best, before = self._table.view.most_on_table, self._best(), self._table.metadata.to_beat
        is_new_best = self._table.is_unaided(0) and before is not None and before < count == best
        is_celebrated = is_new_best and count >= MIN_SCORE_TO_CELEBRATE
        if not self._table.is_unaided(0):
            words = translate("Magnets", "Stones laid: {count}. Only a game without help can set a best.")
        elif is_celebrated:
            words = translate("Magnets", "A new best: {count}!")
        elif is_new_best:
            words = translate("Magnets", "You laid {count}. Can you lay more?")
        elif best >= count:
            words = translate("Magnets", "You laid {count}. Your best is {best}.")
        else:  # a finished record from elsewhere
            words = translate("Magnets", "Stones laid: {count}.")
        return ResultText(words.format(count=count, best=best), is_celebrated)

    def _best(self) -> int:
        return self._preferences.current.bests.get(self._key, 0)


def _settings_key(options: Options) -> str:
    aids = [name for name in ("pull_cord", "mixed", "lens") if getattr(options, name)]
    return "/".join(["magnets", options.shape, f"{options.string_mm or 0:g}", *aids])
