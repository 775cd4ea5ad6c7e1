"""The figures, badges and awards of Waz Baraz."""

from collections.abc import Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats
from mdapp.core.statistics import Award, Badge, Figure, Observations, Statistics, Sum, most, total
from mdapp.games.waz.rules.events import Answered, Asked, CardPlayed, Guessed, RoundBegan, Scored, TurnEnded


def observe(events: Sequence[Event], seats: Seats, seat: int) -> Observations:
    """Everybody's turns count toward a right guess, since everybody hears each answer."""
    seen: Observations = {key: [] for key in ("turns_to_guess", "wrong", "roars", "whispers", "as_master")}
    turns, master, asker = 1, None, None
    for event in events:
        match event:
            case RoundBegan():
                turns, master = 1, event.master
                seen["as_master"] += [0] * (master == seat)
            case TurnEnded():
                turns += 1
            case CardPlayed():
                asker = event.seat
            case Answered() if asker == seat:
                seen["roars"].append(int(event.waz))
            case Asked() if event.seat == seat:
                seen["whispers"].append(1)
            case Guessed() if event.seat == seat:
                seen["turns_to_guess" if event.right else "wrong"].append(turns)
            case Scored() if event.seat == master == seat:
                seen["as_master"][-1] += event.points
    return seen


def _quickest(seen: Observations) -> int:
    return min(seen["turns_to_guess"], default=0)


STATISTICS = Statistics(
    observe,
    figures=[Figure("turns_to_guess", phrase("Waz", "Turns to a right guess"), Sum.MEAN)],
    badges=[
        (
            Badge(
                "badges/mind_reader",
                phrase("Badges", "Mind reader"),
                phrase("Badges", "Name the Master's witches within eight turns of a round."),
            ),
            lambda seen: 0 < _quickest(seen) <= 8,
        ),
        (
            Badge(
                "badges/sly_master",
                phrase("Badges", "Sly Master"),
                phrase("Badges", "Score eight points as the Master in one round."),
            ),
            lambda seen: most("as_master")(seen) >= 8,
        ),
    ],
    awards=[
        Award(
            phrase("Awards", "Never fooled"),
            phrase("Awards", "Every guess was right."),
            lambda seen: 0 if seen["wrong"] else len(seen["turns_to_guess"]),
        ),
        Award(
            phrase("Awards", "Slyest Master"),
            phrase("Awards", "Scored %n points as the Master."),
            total("as_master"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Witch finder"),
            phrase("Awards", "Solved %n rounds."),
            lambda seen: len(seen["turns_to_guess"]),
        ),
        Award(
            phrase("Awards", "Loudest cauldron"),
            phrase("Awards", "Made the cauldron roar %n times."),
            total("roars"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Boldest"),
            phrase("Awards", "Dared %n guesses."),
            lambda seen: len(seen["wrong"] + seen["turns_to_guess"]),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Whisperer"),
            phrase("Awards", "Asked %n questions in private."),
            total("whispers"),
        ),
        Award(
            phrase("Awards", "Full of questions"),
            phrase("Awards", "Asked the cauldron %n times."),
            lambda seen: len(seen["roars"]),
        ),
    ],
)
