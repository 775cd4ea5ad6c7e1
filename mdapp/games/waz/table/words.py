"""The witches' names, and the table and its events in words."""

from collections.abc import Callable, Iterable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.state import View
from mdapp.ui.i18n.text import listed, say, translate

# In alphabetical order, and the same in every language.
NAMES = (
    *("Agnes", "Bruna", "Cinder", "Dotty", "Elva", "Fern", "Greta", "Hazel", "Inka", "Juno"),
    *("Kora", "Luna", "Mabel", "Nora", "Olga", "Pippa", "Quill", "Rosa", "Sybil", "Tilda"),
)


def witch(number: int) -> str:
    return f"{NAMES[number - 1]} ({number})"


def witches(numbers: Iterable[int]) -> str:
    return listed(witch(number) for number in sorted(numbers))


def space(number: int) -> str:
    return witch(number) if number else translate("WazTable", "Start")


def span(portion: Sequence[int]) -> str:
    """Two stretches where it runs round the start card."""
    if portion[0] > portion[-1]:
        first = portion.index(min(portion))
        return f"{span(portion[:first])} + {span(portion[first:])}".replace(" ", "\N{NO-BREAK SPACE}")
    if len(portion) == 1:
        return str(portion[0])
    ends = translate("WazTable", "{first} to {last}").format(first=portion[0], last=portion[-1])
    return ends.replace(" ", "\N{NO-BREAK SPACE}")


def answer(answered: events.Answered) -> str:
    if answered.waz:
        sentence = translate("WazTable", "WAZ! A chosen witch is among {span}.")
    else:
        sentence = translate("WazTable", "Silence. No chosen witch is among {span}.")
    return sentence.format(span=span(answered.portion))


def outlook(marker_at: int, card: int) -> list[str]:
    """What playing a card would do, a sentence for each thing."""
    portion = span(circle.portion(marker_at, card))
    lines = [translate("WazTable", "Asks about {span}.").format(span=portion)]
    if circle.completes_lap(marker_at, card):
        lines.append(translate("WazTable", "A lap: 1 point for the Master."))
    if circle.landing(marker_at, card) == 0:
        lines.append(translate("WazTable", "Lands on Start: a private question for you!"))
    return lines


def stakes() -> list[str]:
    return [
        translate("WazTable", "Right: 5 points for you."),
        translate("WazTable", "Wrong: 2 points for the Master."),
    ]


def notebook(view: View) -> str:
    """The round's answers and wrong guesses, each once."""
    answers = [entry for entry in view.notebook if isinstance(entry, events.Answered)]
    guesses = [entry for entry in view.notebook if isinstance(entry, events.Guessed) and not entry.right]
    lines = (
        (translate("WazTable", "WAZ: {list}"), [span(each.portion) for each in answers if each.waz]),
        (translate("WazTable", "Silence: {list}"), [span(each.portion) for each in answers if not each.waz]),
        (translate("WazTable", "Wrong: {list}"), ["+".join(map(str, each.witches)) for each in guesses]),
    )
    written = [line.format(list=", ".join(dict.fromkeys(entries))) for line, entries in lines if entries]
    return "\n".join(written) or translate("WazTable", "The notebook is empty.")


def guess(guessed: events.Guessed, name: str) -> str:
    """The guess as it is made, before the verdict."""
    sentence = translate("WazTable", "{name} names {witches}.")
    return sentence.format(name=name, witches=witches(guessed.witches))


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case events.Dealt():
            return translate("WazTable", "The cards are dealt.")
        case events.RoundBegan():
            return translate("WazTable", "The witches are chosen. The hunt begins!")
        case events.CardPlayed(seat, card, origin):
            sentence = translate("WazTable", "{name} plays {card} and asks about {span}.")
            return sentence.format(name=name(seat), card=card, span=span(circle.portion(origin, card)))
        case events.Answered():
            return answer(event)
        case events.Lapped():
            return translate("WazTable", "A lap is complete.")
        case events.Scored(seat, points, total):
            counted = phrase("WazTable", "{name} scores %n points and now has {total}.")
            return say(counted.fill(points, name=name(seat), total=total))
        case events.Asked(seat, number):
            sentence = translate("WazTable", "{name} asks in private about {witch}.")
            return sentence.format(name=name(seat), witch=witch(number))
        case events.Guessed(_, named, True):
            return translate("WazTable", "Right! It was {witches}.").format(witches=witches(named))
        case events.Guessed(_, named, False):
            return translate("WazTable", "Wrong! At least one of {witches} was not chosen.").format(
                witches=witches(named)
            )
        case events.RoundEnded(old_master, master) if master != old_master:
            sentence = translate("WazTable", "{name} is the new Master, and {old} takes the cards.")
            return sentence.format(name=name(master), old=name(old_master))
    return ""
