"""The personal best of games played alone. Each string and set of aids has its own."""

from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import STONES, Options
from mdapp.games.magnets.rules.state import View
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.panel import Standing

WORTH_A_FANFARE = 8  # stones


class Best:
    """What is announced is what has been kept."""

    def __init__(self, table: PresenterContext[View]) -> None:
        self._preferences, self._table = table.services.preferences, table
        self._key = _key(table.view.options)
        self._before = table.services.settings.bests.get(self._key, 0)
        self._kept = 0

    def note_score(self) -> None:
        view = self._table.view
        if view.options.solo and self._table.is_unaided(0):
            bests = self._preferences.refresh().bests
            if view.most > bests.get(self._key, 0):
                self._kept = view.most
                self._preferences.update(bests=bests | {self._key: view.most})

    def standing(self, view: View) -> Standing:
        laid = say(phrase("Magnets", "%n stones laid").fill(view.most))
        record = translate("Magnets", "Your best: {count}").format(count=self._before) if self._before else ""
        return Standing(laid, view.most, STONES, record)

    def is_beaten(self) -> bool:
        """By a score that is worth a fanfare, which the very first need not be."""
        return self._kept == self._table.view.most >= WORTH_A_FANFARE

    def verdict(self) -> str:
        count, best = self._table.view.most, self._preferences.now.bests.get(self._key, 0)
        if not self._table.is_unaided(0):
            words = translate("Magnets", "Stones laid: {count}. Only a game without help can set a best.")
        elif count == self._kept == best > 0 and not self.is_beaten():
            words = translate("Magnets", "You laid {count}. Can you lay more?")
        elif count == self._kept == best > 0:
            words = translate("Magnets", "A new best: {count}!")
        elif best >= count:
            words = translate("Magnets", "You laid {count}. Your best is {best}.")
        else:  # a finished record from elsewhere
            words = translate("Magnets", "Stones laid: {count}.")
        return words.format(count=count, best=best)


def _key(options: Options) -> str:
    aids = [name for name in ("pull_cord", "mixed", "lens") if getattr(options, name)]
    return "/".join(["magnets", options.shape, f"{options.string_mm or 0:g}", *aids])
