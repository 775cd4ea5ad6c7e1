"""The witches' names, and the table and its events in words."""

import re
from collections.abc import Callable, Iterable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.waz.notes import Entry, arcs, confirmed, ruled_out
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
        return f"{span(portion[:first])}, {span(portion[first:])}"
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


def ends_game(view: View, card: int) -> bool:
    return circle.completes_lap(view.marker_at, card) and view.lacks(view.master) <= circle.LAP_POINTS


def outlook(view: View, card: int, *, laps_count: bool = True) -> list[str]:
    """What playing a card would do, a sentence for each thing."""
    portion = span(circle.portion(view.marker_at, card))
    lines = [translate("WazTable", "Asks about {span}.").format(span=portion)]
    if ends_game(view, card):
        return [*lines, translate("WazTable", "A lap: the Master wins!")]
    if laps_count and circle.completes_lap(view.marker_at, card):
        lines.append(translate("WazTable", "A lap: 1 point for the Master."))
    if circle.landing(view.marker_at, card) == 0:
        lines.append(translate("WazTable", "Lands on Start: a private question for you!"))
    return lines


def stakes(view: View) -> list[str]:
    right = translate("WazTable", "Right: 5 points for you.")
    wrong = translate("WazTable", "Wrong: 2 points for the Master.")
    if view.lacks(view.turn) <= circle.RIGHT_GUESS_POINTS:
        right = translate("WazTable", "Right: you win!")
    if view.lacks(view.master) <= circle.WRONG_GUESS_POINTS:
        wrong = translate("WazTable", "Wrong: the Master wins!")
    return [right, wrong]


def warning(view: View) -> str:
    if (lacks := view.lacks(view.master)) > circle.WRONG_GUESS_POINTS:
        return ""
    return say(phrase("WazTable", "%n points from winning!").fill(lacks))


def why_barred(view: View) -> str:
    if view.turn in view.barred:
        return translate("WazTable", "You guessed wrong: no guessing until the next lap.")
    return translate("WazTable", "You have had your guess for this turn.") if view.has_guessed else ""


def tips(view: View) -> str:
    aim = phrase("WazTable", "The Master hides %n witches. A card asks about the witches that it jumps over.")
    tips = [
        say(aim.fill(view.options.secrets)),
        translate("WazTable", "WAZ! means that at least one of them is chosen."),
    ]
    if view.options.notebook:
        tips.append(
            translate(
                "WazTable", "Each string of beads is a WAZ. Press a witch for a star or a cross of your own."
            )
        )
    return "\n\n".join(tips)


def notes(entries: Sequence[Entry]) -> str:
    """All that the notebook shows, for those who cannot see it."""
    lines = (
        (translate("WazTable", "WAZ: {list}"), "; ".join(map(span, arcs(entries)))),
        (translate("WazTable", "Not chosen: {list}"), ", ".join(map(str, sorted(ruled_out(entries))))),
        (translate("WazTable", "Chosen: {list}"), ", ".join(map(str, sorted(confirmed(entries))))),
    )
    written = [line.format(list=parts) for line, parts in lines if parts]
    return "\n".join(filter(None, [*written, wrong_guesses(entries)]))


def wrong_guesses(entries: Sequence[Entry]) -> str:
    named = (
        listed(map(str, each.witches))
        for each in entries
        if isinstance(each, events.Guessed) and not each.right
    )
    sets = "; ".join(dict.fromkeys(named))
    return sets and translate("WazTable", "Wrong guesses: {list}").format(list=sets)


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


def without_numbers(sentence: str) -> str:
    """For the ear, a witch's name is enough."""
    return re.sub(r"\s\(\d+\)", "", sentence)
