"""The texts of Waz Baraz: the witches' names, clues, tips and narration."""

import re
from collections.abc import Callable, Iterable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.waz import notes
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.state import View
from mdapp.ui.i18n.text import join_list, tr_phrase, translate

# In alphabetical order, and the same in every language.
WITCH_NAMES = (
    *("Agnes", "Bruna", "Cinder", "Dotty", "Elva", "Fern", "Greta", "Hazel", "Inka", "Juno"),
    *("Kora", "Luna", "Mabel", "Nora", "Olga", "Pippa", "Quill", "Rosa", "Sybil", "Tilda"),
)


def witch_name(number: int) -> str:
    return f"{WITCH_NAMES[number - 1]} ({number})"


def witch_names(numbers: Iterable[int]) -> str:
    return join_list(witch_name(number) for number in sorted(numbers))


def space_name(number: int) -> str:
    return witch_name(number) if number else translate("WazTable", "Start")


def format_span(span: Sequence[int]) -> str:
    """Format a run of witches as "4 to 7", or as two ranges if it crosses Start."""
    if span[0] > span[-1]:
        first = span.index(min(span))
        return f"{format_span(span[:first])}, {format_span(span[first:])}"
    if len(span) == 1:
        return str(span[0])
    ends = translate("WazTable", "{first} to {last}").format(first=span[0], last=span[-1])
    return ends.replace(" ", "\N{NO-BREAK SPACE}")


def clue_text(answered: events.ClueGiven) -> str:
    if answered.waz:
        sentence = translate("WazTable", "WAZ! A chosen witch is among {span}.")
    else:
        sentence = translate("WazTable", "Silence. No chosen witch is among {span}.")
    return sentence.format(span=format_span(answered.witches))


def yes_or_no(is_yes: bool) -> str:
    return translate("WazTable", "Yes") if is_yes else translate("WazTable", "No")


def candidates_left_text(count: int) -> str:
    return tr_phrase(phrase("WazTruth", "%n answers left").fill(count))


def is_game_ending_card(view: View, card: int) -> bool:
    is_master_near_win = view.points_still_needed(view.master) <= circle.PASS_START_POINTS
    return is_master_near_win and circle.reaches_start(view.marker_at, card)


def describe_card_effects(view: View, card: int, *, start_scores: bool = True) -> list[str]:
    """Return a sentence for each thing that playing a card would do."""
    span = format_span(circle.jumped_witches(view.marker_at, card))
    lines = [translate("WazTable", "Asks about {span}.").format(span=span)]
    if is_game_ending_card(view, card):
        return [*lines, translate("WazTable", "A lap: the Master wins!")]
    if start_scores and circle.reaches_start(view.marker_at, card):
        lines.append(translate("WazTable", "A lap: 1 point for the Master."))
    if circle.landing_space(view.marker_at, card) == 0:
        lines.append(translate("WazTable", "Lands on Start: a private question for you!"))
    return lines


def describe_guess_stakes(view: View) -> list[str]:
    right = translate("WazTable", "Right: 5 points for you.")
    wrong = translate("WazTable", "Wrong: 2 points for the Master.")
    if view.points_still_needed(view.turn) <= circle.RIGHT_GUESS_POINTS:
        right = translate("WazTable", "Right: you win!")
    if view.is_wrong_guess_fatal:
        wrong = translate("WazTable", "Wrong: the Master wins!")
    return [right, wrong]


def master_near_win_warning(view: View) -> str:
    if not view.is_wrong_guess_fatal:
        return ""
    return tr_phrase(
        phrase("WazTable", "%n points from winning!").fill(view.points_still_needed(view.master))
    )


def why_cannot_guess(view: View) -> str:
    if view.turn in view.barred:
        return translate("WazTable", "You guessed wrong: no guessing until the next lap.")
    return translate("WazTable", "You have had your guess for this turn.") if view.has_guessed else ""


def tips(view: View) -> str:
    aim = phrase("WazTable", "The Master hides %n witches. A card asks about the witches that it jumps over.")
    meaning = translate("WazTable", "WAZ! means that at least one of them is chosen.")
    tips = [tr_phrase(aim.fill(view.options.secrets)), meaning]
    if view.options.notebook:
        tip = translate(
            "WazTable", "Each string of beads is a WAZ. Press a witch for a star or a cross of your own."
        )
        tips.append(tip)
    return "\n\n".join(tips)


def notebook_text(entries: Sequence[notes.NotebookEntry]) -> str:
    """Return all that the notebook shows as text, for those who cannot see it."""
    ruled_out = sorted(notes.ruled_out_witches(entries))
    confirmed = sorted(notes.confirmed_secret_witches(entries))
    lines = (
        (translate("WazTable", "WAZ: {list}"), "; ".join(map(format_span, notes.minimal_waz_spans(entries)))),
        (translate("WazTable", "Not chosen: {list}"), ", ".join(map(str, ruled_out))),
        (translate("WazTable", "Chosen: {list}"), ", ".join(map(str, confirmed))),
    )
    written = [line.format(list=parts) for line, parts in lines if parts]
    return "\n".join(filter(None, [*written, wrong_guesses_text(entries)]))


def wrong_guesses_text(entries: Sequence[notes.NotebookEntry]) -> str:
    """List the wrong guesses as whole sets, since any one witch in them may still be a secret witch."""
    wrong = [each.witches for each in entries if isinstance(each, events.Guessed) and not each.right]
    if not wrong:
        return ""
    pairs, threes = translate("WazTable", "Wrong pairs: {list}"), translate("WazTable", "Wrong trios: {list}")
    sets = ("\N{NO-BREAK SPACE}&\N{NO-BREAK SPACE}".join(map(str, each)) for each in dict.fromkeys(wrong))
    return (pairs if len(wrong[0]) == 2 else threes).format(list=", ".join(f"({each})" for each in sets))


def guess_announcement(guessed: events.Guessed, name: str) -> str:
    """Return the sentence that announces a guess, without saying whether it is right."""
    sentence = translate("WazTable", "{name} names {witches}.")
    return sentence.format(name=name, witches=witch_names(guessed.witches))


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case events.CardsDealt():
            return translate("WazTable", "The cards are dealt.")
        case events.RoundBegan():
            return translate("WazTable", "The witches are chosen. The hunt begins!")
        case events.CardPlayed(seat, card, origin):
            sentence = translate("WazTable", "{name} plays {card} and asks about {span}.")
            span = format_span(circle.jumped_witches(origin, card))
            return sentence.format(name=name(seat), card=card, span=span)
        case events.ClueGiven():
            return clue_text(event)
        case events.PassedStart():
            return translate("WazTable", "A lap is complete.")
        case events.Scored(seat, points, total):
            counted = phrase("WazTable", "{name} scores %n points and now has {total}.")
            return tr_phrase(counted.fill(points, name=name(seat), total=total))
        case events.PrivateQuestionAsked(seat, number):
            sentence = translate("WazTable", "{name} asks in private about {witch}.")
            return sentence.format(name=name(seat), witch=witch_name(number))
        case events.Guessed(_, named, True):
            return translate("WazTable", "Right! It was {witches}.").format(witches=witch_names(named))
        case events.Guessed(_, named, False):
            sentence = translate("WazTable", "Wrong! At least one of {witches} was not chosen.")
            return sentence.format(witches=witch_names(named))
        case events.RoundEnded(old_master, master) if master != old_master:
            sentence = translate("WazTable", "{name} is the new Master, and {old} takes the cards.")
            return sentence.format(name=name(master), old=name(old_master))
    return ""


def remove_witch_numbers(sentence: str) -> str:
    """Remove the bracketed numbers after witches' names, since speech needs only the name."""
    return re.sub(r"\s\(\d+\)", "", sentence)
