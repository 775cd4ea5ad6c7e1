"""The statistics, badges and awards of Waz Baraz."""

from collections.abc import Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats
from mdapp.core.statistics import Aggregation, Award, Badge, Metric, Statistics, StatSamples, sum_of_samples
from mdapp.games.waz.rules.events import (
    CardPlayed,
    ClueGiven,
    Guessed,
    PrivateQuestionAsked,
    RoundBegan,
    Scored,
    TurnEnded,
)


def observe(events: Sequence[Event], seats: Seats, seat: int) -> StatSamples:
    """Collect one seat's statistics. All players' turns count towards a guess, as all hear each clue."""
    seen: StatSamples = {key: [] for key in ("turns_to_guess", "wrong", "roars", "whispers", "as_master")}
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
            case ClueGiven() if asker == seat:
                seen["roars"].append(int(event.waz))
            case PrivateQuestionAsked() if event.seat == seat:
                seen["whispers"].append(1)
            case Guessed() if event.seat == seat:
                seen["turns_to_guess" if event.right else "wrong"].append(turns)
            case Scored() if event.seat == master == seat:
                seen["as_master"][-1] += event.points
    return seen


def _fewest_turns_to_guess(seen: StatSamples) -> int:
    return min(seen["turns_to_guess"], default=0)


STATISTICS = Statistics(
    observe,
    metrics=[Metric("turns_to_guess", phrase("Waz", "Turns per right guess"), Aggregation.MEAN)],
    badges=[
        (
            Badge(
                "badges/mind_reader",
                phrase("Badges", "Mind reader"),
                phrase("Badges", "Guess the secret witches in the first eight turns of a round."),
            ),
            lambda seen: 0 < _fewest_turns_to_guess(seen) <= 8,
        ),
        (
            Badge(
                "badges/sly_master",
                phrase("Badges", "Sly Master"),
                phrase("Badges", "Score eight points as the Master in one round."),
            ),
            lambda seen: max(seen["as_master"], default=0) >= 8,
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
            sum_of_samples("as_master"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Witch finder"),
            phrase("Awards", "Guessed right %n times."),
            lambda seen: len(seen["turns_to_guess"]),
        ),
        Award(
            phrase("Awards", "Loudest cauldron"),
            phrase("Awards", "Made the cauldron roar %n times."),
            sum_of_samples("roars"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Boldest"),
            phrase("Awards", "Made %n guesses."),
            lambda seen: len(seen["wrong"] + seen["turns_to_guess"]),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Whisperer"),
            phrase("Awards", "Asked %n questions in secret."),
            sum_of_samples("whispers"),
        ),
        Award(
            phrase("Awards", "Full of questions"),
            phrase("Awards", "Asked the cauldron %n times."),
            lambda seen: len(seen["roars"]),
        ),
    ],
)
