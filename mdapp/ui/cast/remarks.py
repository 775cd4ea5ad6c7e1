"""A computer player's short reaction to a big moment."""

from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import translate


def remark_for(mood: Mood, turn: int) -> str:
    """Return a computer player's remark. It varies by the turn's number, never by what the player knows."""
    quips = {
        Mood.DELIGHTED: (
            translate("Moods", "Just as I planned!"),
            translate("Moods", "Splendid!"),
            translate("Moods", "Abracadabra!"),
        ),
        Mood.DISMAYED: (
            translate("Moods", "Toads and turnips!"),
            translate("Moods", "Oh, bother."),
            translate("Moods", "I meant to do that."),
        ),
        Mood.SMUG: (
            translate("Moods", "How kind of you!"),
            translate("Moods", "Hee hee!"),
            translate("Moods", "What a pity!"),
        ),
    }[mood]
    return quips[turn % len(quips)]
