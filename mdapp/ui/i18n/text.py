"""Words for the player: translated, and with people's names kept as plain text."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QLocale, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from mdapp.core.phrases import Phrase
from mdapp.core.seats import Colour, Level, Seat
from mdapp.storage.files import NotWrittenError, cause_of

NAME_LENGTH = 24  # in a sentence; the panel's tooltip has the whole name

# Qt Linguist finds calls by this name: give it a literal context and literal text, then `.format(...)`.
translate = QCoreApplication.translate


def say(words: Phrase) -> str:
    return words.render(lambda part: translate(part.context, part.text, None, part.count))


def failure(error: OSError) -> str:
    """Why a file could not be written, to stand in a sentence."""
    return say(error.reason).rstrip(".") if isinstance(error, NotWrittenError) else cause_of(error)


def name_of(seat: Seat, longest: int = NAME_LENGTH) -> str:
    """A name fit to stand in a sentence: on one line, not endless, and not turning its neighbours round."""
    name = " ".join(seat.name.split()) or colour_name(seat.colour)
    if len(name) > longest:
        name = f"{name[: longest - 1]}…"
    return name if name.isascii() else f"\u2068{name}\u2069"


def listed(words: Iterable[str]) -> str:
    """Joined as the language joins a list: "A, B and C"."""
    return QLocale().createSeparatedList(list(words))


def winners_in_words(winners: Sequence[Seat]) -> str:
    if len(winners) == 1:
        return translate("Table", "{name} wins!").format(name=name_of(winners[0]))
    return translate("Table", "{names} share the win!").format(names=listed(map(name_of, winners)))


def colour_name(colour: Colour) -> str:
    return {
        Colour.BLUE: translate("Colours", "Blue"),
        Colour.LIGHT_BLUE: translate("Colours", "Light Blue"),
        Colour.RED: translate("Colours", "Red"),
        Colour.GREEN: translate("Colours", "Green"),
        Colour.YELLOW: translate("Colours", "Yellow"),
        Colour.PINK: translate("Colours", "Pink"),
    }[colour]


def level_name(level: Level | None) -> str:
    return {
        None: translate("Levels", "Person"),
        Level.RANDOM: translate("Levels", "Computer: random"),
        Level.EASY: translate("Levels", "Computer: easy"),
        Level.MEDIUM: translate("Levels", "Computer: medium"),
        Level.HARD: translate("Levels", "Computer: hard"),
        Level.EXPERT: translate("Levels", "Computer: expert"),
    }[level]


def announce(source: QObject, sentence: str) -> None:
    """Have a screen reader, if one is listening, speak."""
    if sentence and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, sentence))
