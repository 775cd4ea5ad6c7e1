"""The journey's story, and which of its scenes a player has yet to see."""

from dataclasses import dataclass

from mdapp.core.phrases import Phrase, phrase
from mdapp.journey.places import PLACES, JourneyPlace
from mdapp.journey.progress import JourneyProgress
from mdapp.journey.rivals import Rival


@dataclass(frozen=True)
class StoryScene:
    milestone: str  # that is noted once it has been seen
    picture: str
    words: Phrase  # `{name}` is the player
    speaker: Rival | None = None  # or else the picture has the player in it
    is_sad: bool = False


OPENING = (
    StoryScene(
        "opening",
        "journey/story_1",
        phrase("Journey", "It's Walpurgis night! Every witch is flying to the great dance on the Brocken."),
    ),
    StoryScene(
        "opening",
        "journey/story_2",
        phrase("Journey", "But not you, {name}. Your broom has snapped! Then the owl has an idea."),
        is_sad=True,
    ),
    StoryScene(
        "opening",
        "journey/story_3",
        phrase("Journey", "A golden broom waits for whoever climbs to the top on foot. Let's go!"),
    ),
)
ENDING = StoryScene(
    "ending",
    "journey/story_4",
    phrase("Journey", "And who leads the dance tonight? {name}, on the golden broom!"),
)


def unseen_scenes(progress: JourneyProgress) -> list[StoryScene]:
    """Return the scenes that lead up to the furthest place that a player has reached."""
    number = progress.reached
    behind = PLACES[number - 2 : number - 1] if number > 1 else ()
    ahead = _hello(PLACES[number - 1]) if number <= len(PLACES) else ENDING
    farewells = (StoryScene(ahead.milestone, at.picture_name, at.rival.farewell, at.rival) for at in behind)
    return [scene for scene in (*OPENING, *farewells, ahead) if scene.milestone not in progress.milestones]


def _hello(place: JourneyPlace) -> StoryScene:
    return StoryScene(f"greeted-{place.number}", place.picture_name, place.rival.hello, place.rival)
