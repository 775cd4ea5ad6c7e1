"""Words for the player: translated, and with people's names kept as plain text."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import reduce

from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QFontMetrics

from mdapp import system
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Avatar, Colour, Level, Seat, people_at
from mdapp.storage.files import NotWrittenError, os_error_text

NAME_LENGTH = 24  # in a sentence; a label that shortens itself has the whole name
SHORTEST_NAME = 6  # of each of a pair
_BIDI_CLASSES = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}  # classes of direction

# Qt Linguist finds calls by this name: give it a literal context and literal text, then `.format(...)`.
translate = QCoreApplication.translate


def tr_phrase(words: Phrase) -> str:
    return words.render(lambda part: translate(part.context, part.text, None, part.count))


def write_error_text(error: OSError) -> str:
    return tr_phrase(error.reason).rstrip(".") if isinstance(error, NotWrittenError) else os_error_text(error)


def whole_name(seat: Seat) -> str:
    """Return a seat's name for a label that shortens it by itself. A player with none is called by colour."""
    return _join_names(player.name.strip() or colour_name(seat.colour) for player in seat.players)


def fitted_name(seat: Seat, metrics: QFontMetrics, width: int) -> str:
    """Return a seat's name on one line of this width. Each of a pair gets a share of it."""
    names = [" ".join(whole_name(player).split()) for player in seat.players]
    room = width - metrics.horizontalAdvance(_join_names("" for _ in names))
    for left, index in enumerate(sorted(range(len(names)), key=lambda at: len(names[at]))):
        names[index] = metrics.elidedText(
            names[index], Qt.TextElideMode.ElideRight, room // (len(names) - left)
        )
        room -= metrics.horizontalAdvance(names[index])
    return _join_names(names)


def _join_names(names: Iterable[str]) -> str:
    both = translate("Players", "{one} & {other}", "two players who share a colour")
    return reduce(lambda one, other: both.format(one=one, other=other), names)


def display_name(seat: Seat, longest: int = NAME_LENGTH) -> str:
    """Return a seat's name for a sentence: on one line, shortened, and isolated if right-to-left.

    A pair goes by a name in the singular, so that every sentence about one player fits it too.
    """
    if len(players := seat.players) > 1:
        names = _join_names(display_name(player, max(SHORTEST_NAME, longest // 2)) for player in players)
        return translate("Players", "Team {names}", "a pair; it must take a verb in the singular").format(
            names=names
        )
    name = " ".join(whole_name(seat).split())
    if len(name) > longest:
        name = f"{name[: longest - 1]}…"
    # Only where needed: the marks come from a font of the system's, which spaces its lines otherwise.
    may_turn = any(unicodedata.bidirectional(letter) in _BIDI_CLASSES for letter in name)
    return f"\u2068{name}\u2069" if may_turn else name


def join_list(words: Iterable[str]) -> str:
    """Join words as the current language joins a list: "A, B and C"."""
    return QLocale().createSeparatedList(list(words))


def winners_text(winners: Sequence[Seat], longest: int = NAME_LENGTH) -> str:
    if not winners:
        #: The result of a game.
        return translate("Table", "Nobody wins.")
    players = (*people_at(winners), *(each for seat in winners for each in seat.players if each.bot))
    names = [display_name(player, longest) for player in players]
    if len(names) == 1:
        #: The result of a game.
        return translate("Table", "{name} wins!").format(name=names[0])
    return translate("Table", "It's a tie! {names} win.").format(names=join_list(names))


def handover_text(before: Seat, after: Seat) -> str:
    """Say who has come to a seat or left it. It's empty if nobody has."""
    old, new = ({player.player_key: player for player in seat.players} for seat in (before, after))
    comers, leavers = [new[key] for key in new if key not in old], [old[key] for key in old if key not in new]
    if comers and leavers:
        name, other = (display_name(after.held_by(*each)) for each in (comers, leavers))
        return translate("Players", "{name} takes over from {other}.").format(name=name, other=other)
    if comers:
        words = translate("Players", "{name} joins {other}.")
        return words.format(name=display_name(comers[0]), other=display_name(before))
    return (
        translate("Players", "{name} leaves the game.").format(name=display_name(leavers[0]))
        if leavers
        else ""
    )


def minutes_text(minutes: int) -> str:
    return tr_phrase(phrase("Setup", "%n min").fill(minutes))


def player_count_text(counts: range) -> str:
    if len(counts) == 1:
        #: How many can play.
        return tr_phrase(phrase("Home", "%n players").fill(counts[0]))
    return tr_phrase(phrase("Home", "{fewest} to %n players").fill(counts[-1], fewest=counts[0]))


def night_progress_text(number: int, count: int) -> str:
    return translate("Night", "Game {number} of {count}").format(number=number, count=count)


def colour_name(colour: Colour) -> str:
    return {
        Colour.BLUE: translate("Colours", "Blue"),
        Colour.LIGHT_BLUE: translate("Colours", "Light Blue"),
        Colour.RED: translate("Colours", "Red"),
        Colour.GREEN: translate("Colours", "Green"),
        Colour.YELLOW: translate("Colours", "Yellow"),
        Colour.PINK: translate("Colours", "Pink"),
    }[colour]


def own_colour_text(seat: Seat) -> str:
    return {
        Colour.BLUE: translate("OwnColour", "{name}, you're blue."),
        Colour.LIGHT_BLUE: translate("OwnColour", "{name}, you're light blue."),
        Colour.RED: translate("OwnColour", "{name}, you're red."),
        Colour.GREEN: translate("OwnColour", "{name}, you're green."),
        Colour.YELLOW: translate("OwnColour", "{name}, you're yellow."),
        Colour.PINK: translate("OwnColour", "{name}, you're pink."),
    }[seat.colour].format(name=display_name(seat))


def avatar_name(face: Avatar) -> str:
    """Return an avatar's name, which is also the name of a player who has typed none."""
    return {
        Avatar.GIRL: translate("Faces", "Girl"),
        Avatar.BOY: translate("Faces", "Boy"),
        Avatar.WITCH: translate("Faces", "Witch"),
        Avatar.WIZARD: translate("Faces", "Wizard"),
        Avatar.GRANNY: translate("Faces", "Granny"),
        Avatar.WOODSMAN: translate("Faces", "Woodsman"),
        Avatar.FAIRY: translate("Faces", "Fairy"),
        Avatar.ELF: translate("Faces", "Elf"),
        Avatar.QUEEN: translate("Faces", "Queen"),
        Avatar.KNIGHT: translate("Faces", "Knight"),
        Avatar.PIRATE: translate("Faces", "Pirate"),
        Avatar.GNOME: translate("Faces", "Gnome"),
        Avatar.GHOST: translate("Faces", "Ghost"),
        Avatar.PUMPKIN: translate("Faces", "Pumpkin"),
        Avatar.DRAGON: translate("Faces", "Dragon"),
        Avatar.HEDGEHOG: translate("Faces", "Hedgehog"),
        Avatar.TROLL: translate("Faces", "Troll"),
        Avatar.IMP: translate("Faces", "Imp"),
        Avatar.UNICORN: translate("Faces", "Unicorn"),
        Avatar.MOON: translate("Faces", "Moon"),
    }[face]


def computer_name(colour: Colour) -> str:
    return {
        #: An owl who wears spectacles and forgets things.
        Colour.BLUE: translate("Familiars", "Hoot"),
        #: A raven who tells fortunes.
        Colour.LIGHT_BLUE: translate("Familiars", "Inky"),
        #: A fox.
        Colour.RED: translate("Familiars", "Rusty"),
        #: A sleepy toad.
        Colour.GREEN: translate("Familiars", "Puddle"),
        #: A vain cat.
        Colour.YELLOW: translate("Familiars", "Soot"),
        #: An excited bat.
        Colour.PINK: translate("Familiars", "Flit"),
    }[colour]


def level_name(level: Level | None) -> str:
    """Return "Person", or a computer level's label such as "Computer: easy"."""
    return {
        None: translate("Levels", "Person"),
        Level.RANDOM: translate("Levels", "Computer: random"),
        Level.EASY: translate("Levels", "Computer: easy"),
        Level.MEDIUM: translate("Levels", "Computer: medium"),
        Level.HARD: translate("Levels", "Computer: hard"),
        Level.EXPERT: translate("Levels", "Computer: expert"),
    }[level]


def short_level_name(level: Level) -> str:
    return {
        Level.RANDOM: translate("Levels", "Random"),
        Level.EASY: translate("Levels", "Easy"),
        Level.MEDIUM: translate("Levels", "Medium"),
        Level.HARD: translate("Levels", "Hard"),
        Level.EXPERT: translate("Levels", "Expert"),
    }[level]


def no_voice_text() -> str:
    lack = translate("Speech", "This computer has no voice for this language, so it can't read aloud.")
    return f"{lack}\n{tr_phrase(system.current.how_to_add_a_voice)}"
