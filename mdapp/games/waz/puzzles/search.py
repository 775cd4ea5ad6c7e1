"""The solver for Corner puzzles: it finds the fewest cards needed against the least helpful clues."""

from functools import lru_cache
from typing import NamedTuple

from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.rules.circle import DECK, SPACES, WITCHES, landing_space


class SearchPosition(NamedTuple):
    """A lightweight game state for the Corner puzzle's search."""

    secrets: int
    candidates: int  # as bits
    at: int
    marker: int
    hand: tuple[int, ...]
    can_ask: bool = False

    @property
    def choices(self) -> list[int]:
        """The witches worth asking about if a private question is due, or else the cards in hand."""
        if not self.can_ask:
            return sorted(set(self.hand))
        holding = witch_sets(self.secrets).mask_by_witch
        parts = {self.candidates & holding[witch]: witch for witch in reversed(WITCHES)}
        return sorted(witch for part, witch in parts.items() if part not in (0, self.candidates))

    def successors(self, choice: int) -> dict[bool, "SearchPosition"]:
        """Return the position after each answer, yes or no, that can still be true."""
        sets = witch_sets(self.secrets)
        if self.can_ask:
            yes, rest = sets.mask_by_witch[choice], (self.at, self.marker, self.hand, False)
        else:
            hand, to = list(self.hand), landing_space(self.at, choice)
            hand[hand.index(choice)] = self.marker
            yes, rest = sets.waz_masks[self.at][choice], (to, choice, tuple(sorted(hand)), to == 0)
        parts = {True: self.candidates & yes, False: self.candidates & ~yes}
        return {answer: SearchPosition(self.secrets, part, *rest) for answer, part in parts.items() if part}


@lru_cache(maxsize=200_000)
def is_solvable_within(position: SearchPosition, cards: int) -> bool:
    count = position.candidates.bit_count()
    if count == 1:
        return True
    questions = cards + position.can_ask + (position.at + max(DECK) * cards) // SPACES
    if count > 2**questions:
        return False
    left = cards - (not position.can_ask)
    return any(
        all(is_solvable_within(after, left) for after in position.successors(choice).values())
        for choice in position.choices
    )


def fewest_cards(position: SearchPosition, most: int) -> int:
    """Return the fewest cards that always solve the position, or one more than `most`."""
    return next((cards for cards in range(most + 1) if is_solvable_within(position, cards)), most + 1)


def worst_case_cost(position: SearchPosition, choice: int, most: int) -> tuple[int, int]:
    """Return the cards needed and the candidates left after the least helpful answer to a choice."""
    answers = position.successors(choice).values()
    return max((fewest_cards(after, most), after.candidates.bit_count()) for after in answers)


def best_card_or_witch(position: SearchPosition, most: int) -> int:
    left = max(0, fewest_cards(position, most) - (not position.can_ask))
    return min(position.choices, key=lambda choice: worst_case_cost(position, choice, left))


def least_helpful_answer(position: SearchPosition, choice: int, most: int) -> bool:
    answers = position.successors(choice)
    if len(answers) == 1:
        return next(iter(answers))
    # Only as deep as it takes to tell the two apart.
    depths = (n for n in range(most) if any(is_solvable_within(after, n) for after in answers.values()))
    depth = next(depths, most)

    def helpfulness(yes: bool) -> tuple[bool, int]:
        return is_solvable_within(answers[yes], depth), -answers[yes].candidates.bit_count()

    return min(answers, key=helpfulness)


def best_halving_cards(position: SearchPosition) -> list[int]:
    """Return the cards that split the candidates most evenly."""
    larger = {
        card: max(each.candidates.bit_count() for each in position.successors(card).values())
        for card in position.choices
    }
    return [card for card, size in larger.items() if size == min(larger.values())]
