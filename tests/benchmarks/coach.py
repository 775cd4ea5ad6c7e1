"""How many planted blunders the coach finds, and whether it ever blames a hint.

`python -m tests.benchmarks.coach [GAMES_PER_TABLE [GAME...]]`
"""

import sys
from collections import Counter

from mdapp.core.coach import Fault
from mdapp.core.review import moments_by_move, worst_mistakes
from tests.blunders import SORTS, hinted_game, planted, verdict_on_last
from tests.matches import match_of

LITTLE = {"little_ones": ["light_blue"]}
TABLES = {
    "dance": [
        (2, {"neutrals": ["pink", "green"]}),
        *((seats, {}) for seats in range(3, 7)),
        (3, LITTLE),
        *((seats, {"together": "medium"}) for seats in (1, 2, 4, 6)),
    ],
    "waz": [
        (2, {"permanent_master": True}),
        *((seats, {}) for seats in range(3, 7)),
        (3, LITTLE),
        (4, {"secrets": 3, "patience": True}),
        (2, {"together": "easy"}),
        (3, {"together": "medium"}),
        (5, {"together": "hard"}),
    ],
    "magnets": [
        *((seats, {}) for seats in (2, 3, 4, 6)),
        (2, LITTLE),
        (3, {"mixed": True, "shape": "waist"}),
        (2, {"steady_hand": True}),
        (1, {"solo": True}),
        (2, {"together": "medium"}),
        (4, {"together": "hard"}),
    ],
}


def measure(game, count):
    tried, found, hints, blamed = Counter(), Counter(), 0, 0
    for seats, options in TABLES[game]:
        for seed in range(count):
            match = hinted_game(match_of(game, seats, **options), seed)
            hints += sum(match.rules.is_choice(each.before, each.move) for each in match.history)
            for moment, fault in worst_mistakes(moments_by_move(match)):
                blamed += 1
                print(f"blamed: {seats} seats, {options}, seed {seed}, move {moment.index}: {fault.reason}")
            for sort in SORTS[game]:
                for blundered in planted(match, sort, seed, most=2):
                    verdict = verdict_on_last(blundered)
                    tried[sort] += 1
                    found[sort] += isinstance(verdict, Fault) and verdict.is_mistake
    print(f"{game}: {blamed} of {hints} hints blamed")
    for sort in SORTS[game]:
        print(f"  {sort.__name__}: {found[sort]} of {tried[sort]} found")


if __name__ == "__main__":
    for key in sys.argv[2:] or TABLES:
        measure(key, int(sys.argv[1]) if sys.argv[1:] else 20)
