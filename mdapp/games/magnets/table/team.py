"""How a team stands in Fit them all, and how its game ended, in words."""

from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.portrait import Standing

_NEARLY = 2  # magnets short of the goal


def pile_text(view: View) -> str:
    return tr_phrase(phrase("Magnets", "%n magnets left to place").fill(view.goal - len(view.table)))


def candles_text(burning: int) -> str:
    if not burning:
        return translate("Magnets", "The last candle is out.")
    return tr_phrase(phrase("Magnets", "%n candles are still burning.").fill(burning))


def standing(view: View) -> Standing:
    """Return what every seat of the team shows. After the end, that is the most that lay there at once."""
    count = view.most_on_table if view.is_over else len(view.table)
    text = translate("Magnets", "Magnets placed: {count} of {goal}")
    return Standing(text.format(count=count, goal=view.goal), count, view.goal, is_on_board=True)


def result_text(view: View) -> ResultText:
    if view.winners:
        return ResultText(translate("Magnets", "They all fit!"), True, candles_text(view.candles or 0))
    if (short := view.goal - view.most_on_table) <= _NEARLY:
        nearly = phrase("Magnets", "You had just %n magnets to go.")
        #: A team has only just lost.
        return ResultText(translate("Magnets", "So close!"), False, tr_phrase(nearly.fill(short)))
    best = phrase("Magnets", "You got as far as %n magnets out of {goal}.")
    detail = tr_phrase(best.fill(view.most_on_table, goal=view.goal))
    #: A team has lost.
    return ResultText(translate("Magnets", "Good try!"), False, detail)
