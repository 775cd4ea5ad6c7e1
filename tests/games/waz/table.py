"""Rounds of Waz Baraz, and ways to look at their table."""

from mdapp.games.waz.table import words
from tests.matches import match_of

DEAL = {"do": "deal", "marker": 6, "hands": [[], [3, 4, 5, 6, 7, 8, 9, 10], [3, 4, 5, 6, 7, 8, 9, 10]]}
END = {"do": "end"}


def play(card):
    return {"do": "play", "card": card}


def round_with(witches, *moves, seats=3, **options):
    return match_of("waz", seats, [DEAL, {"do": "choose", "witches": witches}, *moves], **options)


def near_start(witches):
    """Light Blue is to move from space 15, so that a 6 lands on the start card."""
    return round_with(witches, play(7), END, play(8), END)


def nearly_solved(**options):
    """Light Blue is to move from space 13, and a 7 then leaves seven pairs of witches."""
    return round_with([1, 2], play(3), END, play(10), END, **options)


def shown(player, kind):
    return [picture for picture in player.table.scene.pixmap_items if isinstance(picture, kind)]


def seen(player):
    return player.picture(), player.words()


def guess(player, witches):
    player.click("Guess")
    for witch in witches:
        player.click(player.spot(words.witch_name(witch)))
    player.click("That's my guess")


def alone(*persons, level="easy"):
    """Three seats, of which these are people."""
    colours = ("blue", "light_blue", "red")
    return [
        colour if seat in persons else {"name": colour.title(), "colour": colour, "bot": level}
        for seat, colour in enumerate(colours)
    ]
