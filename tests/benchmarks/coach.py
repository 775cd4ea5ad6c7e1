"""How many planted blunders the coach finds, and whether it ever blames a hint.

`python -m tests.benchmarks.coach [GAMES_PER_TABLE [GAME...]]`
"""

import sys
from collections import Counter

from mdapp.core.review import best_moves, moments_by_move, worst_mistakes
from tests.blunders import SORTS, UNTUNED_SORTS, hinted_game, is_last_move_blamed, planted
from tests.matches import match_of

DECISIONS = ("step", "play", "place")  # a Master who never gives up his place makes none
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
    tried, found, totals = Counter(), Counter(), Counter()
    sorts = (*SORTS[game], *UNTUNED_SORTS[game])
    for seats, options in TABLES[game]:
        for seed in range(count):
            match = hinted_game(match_of(game, seats, **options), seed)
            moments = list(moments_by_move(match))
            totals["games"] += 1
            totals["seats"] += len({each.seat for each in match.history if each.move.do in DECISIONS})
            totals["praised"] += len(best_moves(moments))
            for moment, fault in worst_mistakes(moments):
                totals["mistakes"] += 1
                print(f"blamed: {seats} seats, {options}, seed {seed}, move {moment.index}: {fault.reason}")
            for sort in sorts:
                for blundered in planted(match, sort, seed, most=2):
                    tried[sort] += 1
                    found[sort] += is_last_move_blamed(blundered)
    print(f"{game}: {totals['mistakes']} mistakes in {totals['games']} games played by hints")
    print(f"  a best move for {totals['praised']} of {totals['seats']} seats")
    for sort in sorts:
        print(f"  {sort.__name__}: {found[sort]} of {tried[sort]} found")
    for name, group in (("tuned", SORTS[game]), ("untuned", UNTUNED_SORTS[game])):
        print(f"  {name}: {sum(map(found.__getitem__, group))} of {sum(map(tried.__getitem__, group))} found")


if __name__ == "__main__":
    for key in sys.argv[2:] or TABLES:
        measure(key, int(sys.argv[1]) if sys.argv[1:] else 10)
