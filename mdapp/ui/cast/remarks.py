"""What the computer players say at a big moment, each in its own manner."""

from collections.abc import Container

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Character, Colour, Seat
from mdapp.ui.cast.expression import Mood

LINES: dict[Colour | Character, dict[Mood, tuple[Phrase, ...]]] = {
    Colour.BLUE: {  # Hoot is a kindly, forgetful owl.
        Mood.DELIGHTED: (
            phrase("Rivals", "Hoo! Was that me?"),
            phrase("Rivals", "And without my spectacles!"),
            phrase("Rivals", "Hooray! What are we playing?"),
        ),
        Mood.DISMAYED: (
            phrase("Rivals", "Oh, my feathers!"),
            phrase("Rivals", "My spectacles were on backwards!"),
            phrase("Rivals", "Oops. Isn't this bingo?"),
        ),
        Mood.SMUG: (
            phrase("Rivals", "Hoo! Is it my birthday?"),
            phrase("Rivals", "Want to borrow my spectacles?"),
            phrase("Rivals", "Never mind. I've forgotten already!"),
        ),
    },
    Colour.LIGHT_BLUE: {  # Inky is a solemn raven, who foretells things and writes them down.
        Mood.DELIGHTED: (
            phrase("Rivals", "Caw! Just as I foretold."),
            phrase("Rivals", "That goes in my book. Twice."),
            phrase("Rivals", "Behold my magnificent beak!"),
        ),
        Mood.DISMAYED: (
            phrase("Rivals", "My crystal ball needs a wash."),
            phrase("Rivals", "I shall eat that page."),
            phrase("Rivals", "Caw! I sat in my ink!"),
        ),
        Mood.SMUG: (
            phrase("Rivals", "My porridge told me so."),
            phrase("Rivals", "I foresee an oops. Too late!"),
            phrase("Rivals", "Ahem. How do you spell whoopsie?"),
        ),
    },
    Colour.RED: {  # Rusty is a vain fox, who is proud of that nose.
        Mood.DELIGHTED: (
            phrase("Rivals", "Clever nose! Have a biscuit."),
            phrase("Rivals", "Quick, somebody tell the rabbits!"),
            phrase("Rivals", "Even my tail is clapping!"),
        ),
        Mood.DISMAYED: (
            phrase("Rivals", "Don't tell the rabbits!"),
            phrase("Rivals", "Achoo! My sniffer's not working!"),
            phrase("Rivals", "That was my tail's idea."),
        ),
        Mood.SMUG: (
            phrase("Rivals", "Sniff, sniff. I smell an oops!"),
            phrase("Rivals", "Me? I'm just brushing my tail."),
            phrase("Rivals", "Mmm! That smells better than sausages."),
        ),
    },
    Colour.GREEN: {  # Puddle is a slow, sleepy toad.
        Mood.DELIGHTED: (
            phrase("Rivals", "Plop! That deserves a nap."),
            phrase("Rivals", "Yay. Mud pies for everybody!"),
            phrase("Rivals", "So happy, I might burp."),
        ),
        Mood.DISMAYED: (
            phrase("Rivals", "Oh. Splat."),
            phrase("Rivals", "I want my mud blanket."),
            phrase("Rivals", "Oops. I was watching a fly."),
        ),
        Mood.SMUG: (
            phrase("Rivals", "Ribbit. I didn't even move."),
            phrase("Rivals", "Need a slimy hug?"),
            phrase("Rivals", "Yawn. Did something go plop?"),
        ),
    },
    Colour.YELLOW: {  # Soot is a grand, unhurried cat.
        Mood.DELIGHTED: (
            phrase("Rivals", "Purr. You may stroke me now."),
            phrase("Rivals", "Easy. I only used one paw."),
            phrase("Rivals", "Bring me my fish!"),
        ),
        Mood.DISMAYED: (
            phrase("Rivals", "Meow! I meant to do that."),
            phrase("Rivals", "This is worse than bath time!"),
            phrase("Rivals", "I'll be in my box."),
        ),
        Mood.SMUG: (
            phrase("Rivals", "Charming. Is there cream too?"),
            phrase("Rivals", "I'm not smiling. It's my whiskers."),
            phrase("Rivals", "Purr. Even cats fall off sofas."),
        ),
    },
    Colour.PINK: {  # Flit is an excitable bat, who says things three times.
        Mood.DELIGHTED: (
            phrase("Rivals", "Eek! Again, again, again!"),
            phrase("Rivals", "I did it upside down!"),
            phrase("Rivals", "Flap, flap, flap! Wheee!"),
        ),
        Mood.DISMAYED: (
            phrase("Rivals", "Eek! My ears are tangled!"),
            phrase("Rivals", "Oops, oops, oopsie!"),
            phrase("Rivals", "Upside down, it looked great!"),
        ),
        Mood.SMUG: (
            phrase("Rivals", "Heard it, heard it, heard it!"),
            phrase("Rivals", "Hee hee! That tickled my ears!"),
            phrase("Rivals", "Try it upside down!"),
        ),
    },
    Character.GOOSE: {
        Mood.DELIGHTED: (phrase("Rivals", "Honk! Put that in the village paper!"),),
        Mood.DISMAYED: (phrase("Rivals", "Well, I never! My bonnet!"),),
        Mood.SMUG: (phrase("Rivals", "Tut, tut. Wait till the ducks hear."),),
    },
    Character.WISP: {
        Mood.DELIGHTED: (phrase("Rivals", "Tee-hee! Now you see me!"),),
        Mood.DISMAYED: (phrase("Rivals", "Oh! My light nearly went out."),),
        Mood.SMUG: (phrase("Rivals", "Lost, are we? Follow my light!"),),
    },
    Character.BADGER: {
        Mood.DELIGHTED: (phrase("Rivals", "That adds up nicely."),),
        Mood.DISMAYED: (phrase("Rivals", "Bother. I forgot to carry the one."),),
        Mood.SMUG: (phrase("Rivals", "I'm counting. That makes one oops."),),
    },
    Character.MOLE: {
        Mood.DELIGHTED: (phrase("Rivals", "Struck silver!"),),
        Mood.DISMAYED: (phrase("Rivals", "Oof. Who put that there?"),),
        Mood.SMUG: (phrase("Rivals", "I heard that from underground."),),
    },
    Character.GOAT: {
        Mood.DELIGHTED: (phrase("Rivals", "Shh. I'm cheering inside."),),
        Mood.DISMAYED: (phrase("Rivals", "Baa! Oops. I mean, shh."),),
        Mood.SMUG: (phrase("Rivals", "I won't tell a soul."),),
    },
    Character.WALPURGA: {
        Mood.DELIGHTED: (phrase("Rivals", "Three hundred years, and still dancing!"),),
        Mood.DISMAYED: (phrase("Rivals", "Bats and broomsticks!"),),
        Mood.SMUG: (phrase("Rivals", "Mind your feet, my dear."),),
    },
}


def unsaid_lines(seat: Seat, mood: Mood, said: Container[str]) -> list[tuple[str, Phrase]]:
    """Return the lines that a computer has left for a mood, each after the key by which a record knows it."""
    speaker = seat.rival or seat.colour
    lines = enumerate(LINES[speaker].get(mood, ()))
    return [
        (key, line)
        for number, line in lines
        if (key := f"{speaker}/{mood.name.lower()}/{number}") not in said
    ]
