"""How much a card can be expected to tell. The rules give each clue, so no kind of clue is assumed."""

import math
from collections.abc import Iterator

from mdapp.games.waz.bots.memory import candidates_fitting_event
from mdapp.games.waz.bots.sets import expected_information, witch_sets
from mdapp.games.waz.rules.circle import landing_space
from mdapp.games.waz.rules.events import ClueGiven
from mdapp.games.waz.rules.moves import PlayCard
from mdapp.games.waz.rules.play import WazRules
from mdapp.games.waz.rules.state import State, View

_DIGITS = 9  # so that a machine's last digit breaks no tie


def card_bits(view: View, candidates: int, card: int) -> float:
    """Return the bits of information expected from a card, with any question that it earns."""
    sets, bits = witch_sets(view.options.secrets), 0.0
    for left in _candidates_by_clue(view, candidates, card):
        share = left.bit_count() / candidates.bit_count()
        bits -= share * math.log2(share)
        if earns_question(view, card):
            bits += share * expected_information(left, sets.mask_by_witch[sets.most_informative_witch(left)])
    return round(bits, _DIGITS)


def earns_question(view: View, card: int) -> bool:
    return landing_space(view.marker_at, card) == 0


def _candidates_by_clue(view: View, candidates: int, card: int) -> Iterator[int]:
    """Yield the candidates that would be left after each clue that a card could get."""
    sets = witch_sets(view.options.secrets)
    while candidates:
        imagined = frozenset(sets.sets_in_mask(candidates & -candidates)[0])
        _, events = WazRules().apply(State(view, imagined), PlayCard(card=card))
        fitting = candidates_fitting_event(next(each for each in events if isinstance(each, ClueGiven)), sets)
        yield candidates & fitting
        candidates &= ~fitting
