"""The texts of Waz Baraz: the witches' names, clues, tips and narration."""

import re
from collections.abc import Callable, Iterable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.waz import notes
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.text import join_list, tr_phrase, translate

CLOSE_TO_FLAG = 3  # the points from which a team is warned of Old Baraz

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
    if answered.count:
        counted = phrase("WazTable", "WAZ! Exactly %n secret witches are among {span}.")
        return tr_phrase(counted.fill(answered.count, span=format_span(answered.witches)))
    if answered.waz:
        sentence = translate("WazTable", "WAZ! A chosen witch is among {span}.")
    else:
        sentence = translate("WazTable", "Silence. No chosen witch is among {span}.")
    return sentence.format(span=format_span(answered.witches))


def question_text(witch: int) -> str:
    return translate("WazTable", "Is {witch} one of the chosen?").format(witch=witch_name(witch))


def yes_or_no(is_yes: bool) -> str:
    return translate("WazTable", "Yes") if is_yes else translate("WazTable", "No")


def candidates_left_text(count: int) -> str:
    return tr_phrase(phrase("WazTruth", "%n answers left").fill(count))


def describe_card_effects(view: View, card: int, *, start_scores: bool = True) -> list[str]:
    """Return a sentence for each thing that playing a card would do."""
    span = format_span(circle.jumped_witches(view.marker_at, card))
    lines = [translate("WazTable", "Asks about {span}.").format(span=span)]
    if view.is_card_fatal(card):
        return [*lines, translate("WazTable", "A lap: the Master wins!")]
    if start_scores and circle.reaches_start(view.marker_at, card):
        lines.append(translate("WazTable", "A lap: 1 point for the Master."))
    if circle.landing_space(view.marker_at, card) == 0:
        private = translate("WazTable", "Lands on Start: a private question for you!")
        lines.append(translate("WazTable", "Lands on Start: an extra question!") if view.team else private)
    return lines


def describe_guess_stakes(view: View) -> list[str]:
    right = translate("WazTable", "Right: 5 points for you.")
    wrong = translate("WazTable", "Wrong: 2 points for the Master.")
    if view.team:
        right = translate("WazTable", "Right: 5 points for the team.")
    if view.would_win(view.turn, circle.RIGHT_GUESS_POINTS):
        right = translate("WazTable", "Right: you win!")
    if view.is_wrong_guess_fatal:
        wrong = translate("WazTable", "Wrong: the Master wins!")
    return [right, wrong]


def master_near_win_warning(view: View) -> str:
    if not view.would_win(view.master, CLOSE_TO_FLAG if view.team else circle.WRONG_GUESS_POINTS):
        return ""
    warning = phrase("WazTable", "%n points from winning!")
    if view.team:
        warning = phrase("WazTable", "He needs only %n more points!")
    return tr_phrase(warning.fill(view.points_still_needed(view.master)))


def why_cannot_guess(view: View) -> str:
    if view.turn in view.barred:
        return translate("WazTable", "You guessed wrong: no guessing until the next lap.")
    return translate("WazTable", "You have had your guess for this turn.") if view.has_guessed else ""


def edge_text(name: str) -> str:
    return translate("WazTable", "{name} scores 1 point for each card that gets a WAZ.").format(name=name)


def level_facts(options: Options, players: int) -> list[str]:
    """Return a sentence for each thing that a team's level decides."""
    facts = [tr_phrase(phrase("WazTable", "Old Baraz hides %n witches.").fill(options.secrets))]
    if points := options.head_start(players):
        facts.append(tr_phrase(phrase("WazTable", "He starts %n points ahead.").fill(points)))
    kept = translate("WazTable", "The clues stay on the table.")
    return [*facts, kept if options.notebook else translate("WazTable", "You must remember the clues.")]


def team_result(view: View) -> ResultText:
    """Announce how a team's game ended, and how close it was."""
    if view.winners:
        gap = phrase("WazTable", "He was %n points from the flag.").fill(
            view.points_still_needed(view.master)
        )
        return ResultText(translate("WazTable", "You beat Old Baraz!"), True, tr_phrase(gap))
    left = view.guesses_still_needed(view.team[0])
    gap = phrase("WazTable", "You were %n right guesses from the flag.").fill(left)
    return ResultText(translate("WazTable", "Old Baraz got there first this time."), False, tr_phrase(gap))


def tips(view: View, name: Callable[[int], str]) -> str:
    aim = phrase("WazTable", "The Master hides %n witches. A card asks about the witches that it jumps over.")
    meaning = translate("WazTable", "WAZ! means that at least one of them is chosen.")
    tips = [tr_phrase(aim.fill(view.options.secrets)), meaning]
    if view.team:
        tips.append(translate("WazTable", "Talk it over! Get your cone to the flag before Old Baraz."))
    tips += (edge_text(name(seat)) for seat in sorted(view.little_ones))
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
    clues = notes.telling_waz_clues(entries)
    lines = (
        ("{list}", "\n".join(clue_text(clue) for clue in clues if clue.count)),
        (
            translate("WazTable", "WAZ: {list}"),
            "; ".join(format_span(clue.witches) for clue in clues if not clue.count),
        ),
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
        case events.TeamScored(points, total):
            counted = phrase("WazTable", "The team scores %n points and now has {total}.")
            return tr_phrase(counted.fill(points, total=total))
        case events.ConeWaited(seat):
            sentence = translate("WazTable", "{name} waits until everybody has had two turns.")
            return sentence.format(name=name(seat))
        case events.OpenAnswer(_, number, True):
            return translate("WazTable", "Yes! {witch} is a secret witch.").format(witch=witch_name(number))
        case events.OpenAnswer(_, number, False):
            return translate("WazTable", "No, {witch} isn't a secret witch.").format(witch=witch_name(number))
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
