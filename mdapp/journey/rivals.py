"""The journey's six rivals. Each greets you to a place, tests what it taught, and sees you off."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Character, Colour, Level


@dataclass(frozen=True)
class Rival:
    character: Character
    name: Phrase
    colour: Colour  # unless the challenger has it
    _: KW_ONLY
    game: str  # of which the short variant is played
    level: Level
    options: Mapping[str, object]  # the place's twist, as in a record
    feat: str  # a key of the game's `PuzzleCollection.feats`
    rules: Phrase  # all that the puzzles haven't shown of this game
    hello: Phrase
    challenge: Phrase
    defeat: Phrase
    victory: Phrase
    farewell: Phrase


GERTIE = Rival(
    Character.GOOSE,
    #: A goose, female.
    phrase("Familiars", "Gertie"),
    Colour.YELLOW,
    game="magnets",
    level=Level.EASY,
    options={"shape": "waist"},
    feat="careful",
    rules=phrase(
        "Journey",
        "Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.",
    ),
    hello=phrase(
        "Journey",
        "Honk! I'm Gertie. We tie our strings in funny shapes here. Solve our "
        "puzzles, then come and play me!",
    ),
    challenge=phrase(
        "Journey",
        "Not so fast, dearie! Nobody leaves the village without a game. I've tied the string specially.",
    ),
    defeat=phrase("Journey", "Well, I never! Beaten at my own game!"),
    victory=phrase("Journey", "Honk! That's sixty years of practice, dearie."),
    farewell=phrase(
        "Journey", "Off you go, and keep your feet dry. Don't trust any little lights in the marsh!"
    ),
)
WISP = Rival(
    Character.WISP,
    #: A will-o'-the-wisp.
    phrase("Familiars", "Wisp"),
    Colour.GREEN,
    game="dance",
    level=Level.EASY,
    options={"fog_spaces": tuple(range(12, 24))},
    feat="sure",
    rules=phrase(
        "Journey",
        "Get your witches home first. If you take off with the wrong "
        "witch, Wisp scores. In fog, watch the die!",
    ),
    hello=phrase(
        "Journey",
        "Tee-hee! I'm Wisp, and this is my fog. You can't see the witches in it. But you can count!",
    ),
    challenge=phrase("Journey", "You found me! Let's dance. Whenever I move, the fog rolls in."),
    defeat=phrase("Journey", "Oh! You saw right through my fog."),
    victory=phrase("Journey", "Tee-hee! Lost you in the fog!"),
    farewell=phrase("Journey", "Follow my light. No tricks this time! The forest is just ahead."),
)
TALLY = Rival(
    Character.BADGER,
    #: A badger who counts everything, female.
    phrase("Familiars", "Tally"),
    Colour.RED,
    game="waz",
    level=Level.MEDIUM,
    options={"counting": True, "notebook": True},
    feat="sure",
    rules=phrase(
        "Journey",
        "A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.",
    ),
    hello=phrase(
        "Journey",
        "You're visitor 412. I'm Tally. I taught our cauldron to count, so every clue here has a number.",
    ),
    challenge=phrase(
        "Journey",
        "I've counted your stars, and they add up. Now let's see who finds the secret witches first.",
    ),
    defeat=phrase("Journey", "I've checked it three times. You really did win."),
    victory=phrase("Journey", "One win for me, none for you. Count again!"),
    farewell=phrase("Journey", "It's 2,000 steps to the mine. Hold on to anything made of iron!"),
)
DIGBY = Rival(
    Character.MOLE,
    #: A mole, male.
    phrase("Familiars", "Digby"),
    Colour.PINK,
    game="magnets",
    level=Level.HARD,
    options={"giant": True},
    feat="giant",
    rules=phrase(
        "Journey",
        "Be the first to place all your magnets. Place your giant magnet early, while there's still room!",
    ),
    hello=phrase(
        "Journey",
        "Mind your head! I'm Digby. I dug up giant magnets down here, and they pull from ever so far.",
    ),
    challenge=phrase("Journey", "A giant magnet for you, and one for me. Don't save yours for last!"),
    defeat=phrase("Journey", "Well, bury me in gravel! You've got a miner's paws."),
    victory=phrase("Journey", "Clack! Never turn your back on a giant magnet."),
    farewell=phrase(
        "Journey", "Up the ladder you go. Speak softly on the crags. Somebody is always listening."
    ),
)
HUSH = Rival(
    Character.GOAT,
    #: A goat who whispers, male.
    phrase("Familiars", "Hush"),
    Colour.LIGHT_BLUE,
    game="waz",
    level=Level.HARD,
    options={"notebook": True},
    feat="question",
    rules=phrase(
        "Journey",
        "Land on Start to ask about a witch. If Hush asks a question but doesn't guess, that's a clue.",
    ),
    hello=phrase(
        "Journey",
        "Shh. I'm Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.",
    ),
    challenge=phrase(
        "Journey", "Let's hunt witches. When I whisper, you won't hear the answer. But watch what I do next."
    ),
    defeat=phrase("Journey", "BAA! Sorry. Nobody has ever worked me out before."),
    victory=phrase("Journey", "Shh. I knew the secret witches three cards ago."),
    farewell=phrase("Journey", "I'll tell you one secret for free. The top is just round that rock."),
)
WALPURGA = Rival(
    Character.WALPURGA,
    #: The queen of the witches.
    phrase("Familiars", "Walpurga"),
    Colour.RED,
    game="dance",
    level=Level.EXPERT,
    options={},
    feat="past",
    rules=phrase(
        "Journey",
        "Get your witches home first. Remember which witches belong to "
        "Walpurga, and move them past her cliff.",
    ),
    hello=phrase(
        "Journey",
        "You walked all this way? I'm Walpurga, queen of the dance. Up here, you must "
        "stop your rival winning.",
    ),
    challenge=phrase(
        "Journey", "One dance, my dear, and the golden broom is yours. But can you stop me winning it?"
    ),
    defeat=phrase("Journey", "Beaten, after three hundred years! What a night!"),
    victory=phrase("Journey", "Well danced, my dear. Come and try me again any night."),
    farewell=phrase(
        "Journey", "Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!"
    ),
)
