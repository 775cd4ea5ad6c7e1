"""The search for the fewest cards that corner a cauldron which never helps."""

from functools import lru_cache
from typing import NamedTuple

from mdapp.games.waz.bots.sets import sets_of
from mdapp.games.waz.rules.circle import DECK, SPACES, WITCHES, landing


class Hunt(NamedTuple):
    secrets: int
    fits: int  # as bits
    at: int
    marker: int
    hand: tuple[int, ...]
    may_ask: bool = False

    @property
    def choices(self) -> list[int]:
        """Witches worth asking about, or else cards."""
        if not self.may_ask:
            return sorted(set(self.hand))
        holding = sets_of(self.secrets).holding
        parts = {self.fits & holding[witch]: witch for witch in reversed(WITCHES)}
        return sorted(witch for part, witch in parts.items() if part not in (0, self.fits))

    def answers(self, choice: int) -> dict[bool, "Hunt"]:
        """What follows each answer that can still be true."""
        sets = sets_of(self.secrets)
        if self.may_ask:
            yes, rest = sets.holding[choice], (self.at, self.marker, self.hand, False)
        else:
            hand, to = list(self.hand), landing(self.at, choice)
            hand[hand.index(choice)] = self.marker
            yes, rest = sets.waz[self.at][choice], (to, choice, tuple(sorted(hand)), to == 0)
        parts = {True: self.fits & yes, False: self.fits & ~yes}
        return {answer: Hunt(self.secrets, part, *rest) for answer, part in parts.items() if part}


@lru_cache(maxsize=200_000)
def suffices(hunt: Hunt, cards: int) -> bool:
    count = hunt.fits.bit_count()
    if count == 1:
        return True
    questions = cards + hunt.may_ask + (hunt.at + max(DECK) * cards) // SPACES
    if count > 2**questions:
        return False
    left = cards - (not hunt.may_ask)
    return any(
        all(suffices(after, left) for after in hunt.answers(choice).values()) for choice in hunt.choices
    )


def fewest(hunt: Hunt, most: int) -> int:
    """The cards that always suffice, or one more than `most`."""
    return next((cards for cards in range(most + 1) if suffices(hunt, cards)), most + 1)


def cost(hunt: Hunt, choice: int, most: int) -> tuple[int, int]:
    """Of the least helpful answer: the cards that are then needed, and the sets that are left."""
    return max((fewest(after, most), after.fits.bit_count()) for after in hunt.answers(choice).values())


def best_choice(hunt: Hunt, most: int) -> int:
    left = max(0, fewest(hunt, most) - (not hunt.may_ask))
    return min(hunt.choices, key=lambda choice: cost(hunt, choice, left))


def least_helpful(hunt: Hunt, choice: int, most: int) -> bool:
    answers = hunt.answers(choice)
    if len(answers) == 1:
        return next(iter(answers))
    # Only as deep as it takes to tell the two apart.
    depth = next((n for n in range(most) if any(suffices(after, n) for after in answers.values())), most)
    return min(answers, key=lambda yes: (suffices(answers[yes], depth), -answers[yes].fits.bit_count()))


def halvers(hunt: Hunt) -> list[int]:
    """The cards whose larger part is smallest."""
    larger = {
        card: max(each.fits.bit_count() for each in hunt.answers(card).values()) for card in hunt.choices
    }
    return [card for card, size in larger.items() if size == min(larger.values())]
