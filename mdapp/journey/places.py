"""The six places on the road, each with ten puzzles and a rival."""

from dataclasses import dataclass

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Colour, Level

# In the order in which they are met, twice in each place.
PUZZLE_KINDS = ("follow", "name", "fit", "win", "corner")


@dataclass(frozen=True)
class Rival:
    """The computer opponent at the end of a place on the journey, who plays a game's short variant."""

    colour: Colour
    game: str
    level: Level
    greeting: Phrase
    defeat_line: Phrase
    victory_line: Phrase


@dataclass(frozen=True)
class JourneyPlace:
    """One of the journey's six maps. Its stops are ten puzzles, and then a duel with a rival."""

    number: int  # from 1
    name: Phrase
    rival: Rival

    @property
    def picture_name(self) -> str:
        return f"journey/place_{self.number}"

    @property
    def puzzle_ids(self) -> list[str]:
        return [f"{kind}-{2 * self.number - before:02}" for before in (1, 0) for kind in PUZZLE_KINDS]

    @property
    def duel_id(self) -> str:
        return f"rival-{self.number}"

    @property
    def stop_ids(self) -> list[str]:
        return [*self.puzzle_ids, self.duel_id]


PLACES = (
    JourneyPlace(
        1,
        phrase("Journey", "The village"),
        Rival(
            Colour.BLUE,
            "dance",
            Level.EASY,
            phrase(
                "Journey",
                "Hoo! Off to the Brocken, are you? One dance first. Now where did I put my spectacles?",
            ),
            phrase("Journey", "Well danced! I taught you everything I know. Mind the marsh!"),
            phrase("Journey", "Did I win? Good gracious. Let us try that again."),
        ),
    ),
    JourneyPlace(
        2,
        phrase("Journey", "The misty marsh"),
        Rival(
            Colour.GREEN,
            "magnets",
            Level.EASY,
            phrase("Journey", "Plop. I like stones. I put them down wherever it looks comfy."),
            phrase("Journey", "Oh. You have none left. The forest is that way. I shall have a nap."),
            phrase("Journey", "Plop! Slow and slimy wins the race."),
        ),
    ),
    JourneyPlace(
        3,
        phrase("Journey", "The deep forest"),
        Rival(
            Colour.RED,
            "waz",
            Level.MEDIUM,
            phrase("Journey", "I can sniff out any secret. Let us see who finds Old Baraz's witches first."),
            phrase("Journey", "Outfoxed! Me! Not a word of this to the rabbits."),
            phrase("Journey", "Too slow, my friend. Follow your nose next time."),
        ),
    ),
    JourneyPlace(
        4,
        phrase("Journey", "The silver mine"),
        Rival(
            Colour.PINK,
            "magnets",
            Level.HARD,
            phrase(
                "Journey", "Eek, a visitor! I can hear every magnet hum, even upside down. Play, play, play!"
            ),
            phrase("Journey", "My ears are still ringing! The way out is up, up, up."),
            phrase("Journey", "Clack, clack! I heard that coming. Again, again!"),
        ),
    ),
    JourneyPlace(
        5,
        phrase("Journey", "The raven's crags"),
        Rival(
            Colour.LIGHT_BLUE,
            "waz",
            Level.HARD,
            phrase("Journey", "I have heard every WAZ for a hundred years, and forgotten hardly any."),
            phrase("Journey", "Remarkable. I shall write your name in my book. Beware of the cat."),
            phrase("Journey", "As I foretold. Listen to the silences, and come back."),
        ),
    ),
    JourneyPlace(
        6,
        phrase("Journey", "The Brocken"),
        Rival(
            Colour.YELLOW,
            "dance",
            Level.EXPERT,
            phrase("Journey", "So you came all this way. I know every witch by her step. Shall we dance?"),
            phrase("Journey", "Purr. Nobody has done that in nine lives. The Brocken is yours tonight!"),
            phrase("Journey", "Charming. Do come again when you can tell them apart."),
        ),
    ),
)

STOP_IDS = tuple(stop for place in PLACES for stop in place.stop_ids)


def place_of_stop(stop: str) -> JourneyPlace | None:
    return next((place for place in PLACES if stop in place.stop_ids), None)
