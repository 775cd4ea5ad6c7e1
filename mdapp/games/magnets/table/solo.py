"""How a game played alone compares with the personal best."""

from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import MAGNET_COUNT
from mdapp.games.magnets.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.portrait import Standing

MIN_SCORE_TO_CELEBRATE = 8  # magnets


def standing(view: View, best: int | None) -> Standing:
    score = tr_phrase(phrase("Magnets", "%n magnets placed").fill(view.most_on_table))
    #: The most magnets that this player has ever placed.
    record = translate("Magnets", "Your best: {count}").format(count=best) if best else ""
    return Standing(score, view.most_on_table, MAGNET_COUNT, record)


def result_text(table: PresenterContext[View]) -> ResultText:
    count, best, is_celebrated = table.view.most_on_table, table.metadata.to_beat, False
    #: The result of a solo game.
    placed, remark = phrase("Magnets", "You placed %n magnets.").fill(count), ""
    if not (table.is_unaided(0) or table.metadata.visiting):
        remark = translate("Magnets", "Games with hints or boosts don't count towards your best score.")
    elif best is not None and not table.metadata.visiting:
        remark = translate("Magnets", "Can you place more?")
        if count <= best:
            remark = translate("Magnets", "Your best score is {best}.").format(best=best)
        elif is_celebrated := count >= MIN_SCORE_TO_CELEBRATE:
            remark = translate("Magnets", "That's your best score yet!")
    return ResultText(join_sentences(tr_phrase(placed), remark), is_celebrated)
