"""Why a move is good, in a sentence."""

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.games.waz.bots.sets import imbalance, sets_of
from mdapp.games.waz.rules.circle import landing
from mdapp.games.waz.rules.moves import Ask, Guess, Play
from mdapp.games.waz.rules.state import View

ANY_MOVE = phrase("Waz", "Why not try this one?")
CHOOSE = phrase("Waz", "Witches picked by chance are the hardest to guess.")
ASK = phrase("Waz", "Asking about witch {witch} tells you the most, and only you see the answer.")
NO_QUESTION = phrase("Waz", "Only one set fits the answers, so there is nothing left to ask.")
CERTAIN = phrase("Waz", "Only this set fits all the answers.")
DARE = phrase("Waz", "%n sets still fit: a guess is worth the risk now.")
WAIT = phrase("Waz", "%n sets still fit: a guess is not worth the Master's 2 points.")
QUESTION = phrase("Waz", "The {card} lands on the start, which earns you a private question.")
TELLING = phrase("Waz", "The {card} is your most telling card: it splits the sets that fit {yes} to {no}.")
SLY = phrase("Waz", "The {card} tells you less than another card would, but leaves you better placed.")
MARK_TIME = phrase("Waz", "No card can tell you anything new, and the {card} leaves you best placed.")


def explain(view: View, candidates: int, move: Move) -> Phrase:
    count = candidates.bit_count()
    match move:
        case Ask(witch=witch):
            return NO_QUESTION if witch is None else ASK.fill(witch=witch)
        case Guess():
            return CERTAIN if count == 1 else DARE.fill(n=count)
        case Play(card=card):
            return _explain_card(view, candidates, card)
    return WAIT.fill(n=count)


def _explain_card(view: View, candidates: int, card: int) -> Phrase:
    waz, count = sets_of(view.options.secrets).waz[view.marker_at], candidates.bit_count()
    if landing(view.marker_at, card) == 0:
        return QUESTION.fill(card=card)
    best = min(imbalance(candidates, waz[other]) for other in view.hands[view.turn])
    if best == count:
        return MARK_TIME.fill(card=card)
    if imbalance(candidates, waz[card]) > best:
        return SLY.fill(card=card)
    yes = (candidates & waz[card]).bit_count()
    return TELLING.fill(card=card, yes=yes, no=count - yes)
