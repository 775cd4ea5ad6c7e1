"""How a game played alone compares with the personal best."""

from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import MAGNET_COUNT
from mdapp.games.magnets.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.portrait import Standing

MIN_SCORE_TO_CELEBRATE = 8  # magnets


def standing(view: View, best: int | None) -> Standing:
    score = tr_phrase(phrase("Magnets", "%n stones laid").fill(view.most_on_table))
    record = translate("Magnets", "Your best: {count}").format(count=best) if best else ""
    return Standing(score, view.most_on_table, MAGNET_COUNT, record)


def result_text(table: PresenterContext[View]) -> ResultText:
    count, best, is_celebrated = table.view.most_on_table, table.metadata.to_beat, False
    if not (table.is_unaided(0) or table.metadata.visiting):
        words = translate("Magnets", "Stones laid: {count}. Only a game without help can set a best.")
    elif best is None or table.metadata.visiting:
        words = translate("Magnets", "Stones laid: {count}.")
    elif count <= best:
        words = translate("Magnets", "You laid {count}. Your best is {best}.")
    elif is_celebrated := count >= MIN_SCORE_TO_CELEBRATE:
        words = translate("Magnets", "A new best: {count}!")
    else:
        words = translate("Magnets", "You laid {count}. Can you lay more?")
    return ResultText(words.format(count=count, best=best), is_celebrated)
