"""The texts of Waz Baraz: the witches' names, clues, tips and narration."""

from collections.abc import Callable, Iterable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.waz import notes
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.punctuation import join_labels, join_sentences, labelled
from mdapp.ui.i18n.text import join_list, tr_phrase, translate

CLOSE_TO_FLAG = 3  # the points from which a team is warned of Old Baraz

# In alphabetical order, and the same in every language.
WITCH_NAMES = (
    *("Agnes", "Bruna", "Cinder", "Dotty", "Elva", "Fern", "Greta", "Hazel", "Inka", "Juno"),
    *("Kora", "Luna", "Mabel", "Nora", "Olga", "Pippa", "Quill", "Rosa", "Sybil", "Tilda"),
)


def witch_name(number: int) -> str:
    """Return the label of a witch's card. Sentences and the voice call her by her number alone."""
    #: A witch's card, as a screen reader names it.
    return translate("WazTable", "{witch} ({number})").format(witch=WITCH_NAMES[number - 1], number=number)


def witch_numbers(numbers: Iterable[int]) -> str:
    return join_list(map(str, sorted(numbers)))


def space_name(number: int) -> str:
    #: The space where the circle begins.
    return witch_name(number) if number else translate("WazTable", "Start")


def span_label(span: Sequence[int]) -> str:
    if len(span) == 1:
        return str(span[0])
    #: A label for a run of witches, by their numbers.
    label = translate("WazTable", "{first} to {last}")
    if span[0] > span[-1]:
        #: A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.
        label = translate("WazTable", "{first} round to {last}")
    return label.format(first=span[0], last=span[-1])


def asks_about_text(span: Sequence[int]) -> str:
    sentence = translate("WazTable", "The card asks about witches {first} to {last}.")
    if len(span) == 1:
        sentence = translate("WazTable", "The card asks about witch {first}.")
    elif span[0] > span[-1]:
        #: The card passes Start, as from witch 18 to witch 2.
        sentence = translate("WazTable", "The card asks about witches {first} round to {last}.")
    return sentence.format(first=span[0], last=span[-1])


def clue_text(clue: events.ClueGiven) -> str:
    """Say what a clue means, while the board shows its witches."""
    if clue.count:
        return tr_phrase(
            phrase("WazTable", "WAZ! Exactly %n of these witches are secret witches.").fill(clue.count)
        )
    if clue.waz:
        return translate("WazTable", "WAZ! The card jumped over at least one secret witch.")
    return translate("WazTable", "No WAZ. The card didn't jump over a secret witch.")


def describe_clue(clue: events.ClueGiven) -> str:
    """Give a clue with its witches, for those who cannot see them."""
    return labelled(span_label(clue.witches), clue_text(clue))


def card_prompt_text(name: str, *, could_know: bool) -> str:
    if could_know:
        return translate("WazTable", "{name}, play a card or guess.").format(name=name)
    return translate("WazTable", "{name}, play a card.").format(name=name)


def question_text(witch: int) -> str:
    return translate("WazTable", "Is witch {witch} a secret witch?").format(witch=witch)


def yes_or_no(is_yes: bool) -> str:
    #: The answer to a question about one witch.
    yes = translate("WazTable", "Yes")
    #: The answer to a question about one witch.
    return yes if is_yes else translate("WazTable", "No")


def candidates_left_text(count: int) -> str:
    return tr_phrase(phrase("WazTruth", "%n possible guesses").fill(count))


def describe_card_effects(view: View, card: int, *, start_scores: bool = True) -> list[str]:
    """Return a sentence for each thing that playing a card would do."""
    lines = [asks_about_text(circle.jumped_witches(view.marker_at, card))]
    if view.is_card_fatal(card):
        return [*lines, translate("WazTable", "It reaches Start, so the Master wins!")]
    if start_scores and circle.reaches_start(view.marker_at, card):
        lines.append(translate("WazTable", "It reaches Start, so the Master gets 1 point."))
    if circle.landing_space(view.marker_at, card) == 0:
        lines.append(translate("WazTable", "You land on Start, and get an extra question!"))
    return lines


def describe_guess_stakes(view: View) -> list[str]:
    right = translate("WazTable", "If you're right, you get 5 points.")
    wrong = translate("WazTable", "If you're wrong, the Master gets 2 points.")
    if view.team:
        right = translate("WazTable", "If you're right, the team gets 5 points.")
    if view.would_win(view.turn, circle.RIGHT_GUESS_POINTS):
        right = translate("WazTable", "If you're right, you win!")
    if view.is_wrong_guess_fatal:
        wrong = translate("WazTable", "If you're wrong, the Master wins!")
    return [right, wrong]


def master_near_win_warning(view: View) -> str:
    if not view.would_win(view.master, CLOSE_TO_FLAG if view.team else circle.WRONG_GUESS_POINTS):
        return ""
    warning = phrase("WazTable", "Only %n points from winning!")
    return tr_phrase(warning.fill(view.points_still_needed(view.master)))


def why_cannot_guess(view: View) -> str:
    if view.turn in view.barred:
        return translate("WazTable", "You can't guess again until a card reaches Start.")
    return translate("WazTable", "You've already guessed this turn.") if view.has_guessed else ""


def edge_text(name: str) -> str:
    return translate("WazTable", "{name} gets 1 point for every WAZ.").format(name=name)


def level_facts(options: Options, players: int) -> list[str]:
    """Return a sentence for each thing that a team's level decides."""
    facts = [tr_phrase(phrase("WazTable", "Old Baraz picks %n secret witches.").fill(options.secrets))]
    if points := options.head_start(players):
        facts.append(tr_phrase(phrase("WazTable", "Old Baraz starts %n points ahead.").fill(points)))
    kept = translate("WazTable", "The clues stay on the table.")
    return [*facts, kept if options.notebook else translate("WazTable", "You have to remember the clues.")]


def team_result(view: View) -> ResultText:
    """Announce how a team's game ended, and how close it was."""
    if view.winners:
        gap = phrase("WazTable", "Old Baraz was %n points from the flag.").fill(
            view.points_still_needed(view.master)
        )
        return ResultText(translate("WazTable", "You beat Old Baraz!"), True, tr_phrase(gap))
    left = view.guesses_still_needed(view.team[0])
    gap = phrase("WazTable", "You needed %n more right guesses.").fill(left)
    return ResultText(
        translate("WazTable", "Old Baraz reached the flag first this time."), False, tr_phrase(gap)
    )


def tips(view: View, name: Callable[[int], str]) -> str:
    aim = phrase("WazTable", "Find the %n secret witches. Your card asks about the witches it jumps over.")
    meaning = translate("WazTable", "WAZ means your card jumped over at least one secret witch.")
    tips = [tr_phrase(aim.fill(view.options.secrets)), meaning]
    if view.team:
        tips.append(translate("WazTable", "Talk it over! Get your cone to the flag before Old Baraz."))
    tips += (edge_text(name(seat)) for seat in sorted(view.little_ones))
    if view.options.notebook:
        tip = translate(
            "WazTable",
            "Each row of beads shows where a card got a WAZ. Press a "
            "witch to mark her with a star or a cross.",
        )
        tips.append(tip)
    return "\n\n".join(tips)


def notebook_text(entries: Sequence[notes.NotebookEntry]) -> str:
    """Return all that the notebook shows as text, for those who cannot see it."""
    ruled_out = sorted(notes.ruled_out_witches(entries))
    confirmed = sorted(notes.confirmed_secret_witches(entries))
    clues = notes.telling_waz_clues(entries)
    lists = (
        #: The list is of witches' numbers.
        (translate("WazTable", "Ruled out: {list}"), ruled_out),
        #: The list is of witches' numbers.
        (translate("WazTable", "Secret witches: {list}"), confirmed),
    )
    lines = [line.format(list=witch_numbers(witches)) for line, witches in lists if witches]
    return "\n".join(filter(None, [*map(describe_clue, clues), *lines, wrong_guesses_text(entries)]))


def wrong_guesses_text(entries: Sequence[notes.NotebookEntry]) -> str:
    """List the wrong guesses as whole sets, since any one witch in them may still be a secret witch."""
    wrong = [each.witches for each in entries if isinstance(each, events.Guessed) and not each.right]
    sets = join_labels(
        "\N{NO-BREAK SPACE}&\N{NO-BREAK SPACE}".join(map(str, each)) for each in dict.fromkeys(wrong)
    )
    #: The list is such as "2 & 3, 5 & 9".
    return sets and translate("WazTable", "Wrong guesses: {list}").format(list=sets)


def guess_announcement(guessed: events.Guessed, name: str) -> str:
    """Return the sentence that announces a guess, without saying whether it is right."""
    #: The witches are numbers, such as "2 and 11".
    sentence = translate("WazTable", "{name} guesses {witches}.")
    return sentence.format(name=name, witches=witch_numbers(guessed.witches))


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case events.CardsDealt():
            return translate("WazTable", "The cards are dealt.")
        case events.RoundBegan():
            return translate("WazTable", "The Master has picked the secret witches!")
        case events.CardPlayed(seat, card, origin):
            played = translate("WazTable", "{name} plays the {card}.").format(name=name(seat), card=card)
            return join_sentences(played, asks_about_text(circle.jumped_witches(origin, card)))
        case events.ClueGiven():
            return clue_text(event)
        case events.PassedStart():
            return translate("WazTable", "The card reaches Start.")
        case events.Scored(seat, points, total):
            counted = phrase("WazTable", "{name} gets %n points, and now has {total}.")
            return tr_phrase(counted.fill(points, name=name(seat), total=total))
        case events.TeamScored(points, total):
            counted = phrase("WazTable", "The team gets %n points, and now has {total}.")
            return tr_phrase(counted.fill(points, total=total))
        case events.ConeWaited(seat):
            sentence = translate("WazTable", "{name} can't win until everybody else has had two turns.")
            return sentence.format(name=name(seat))
        case events.OpenAnswer(_, number, True):
            return translate("WazTable", "Yes! Witch {witch} is a secret witch.").format(witch=number)
        case events.OpenAnswer(_, number, False):
            return translate("WazTable", "No, witch {witch} isn't a secret witch.").format(witch=number)
        case events.PrivateQuestionAsked(seat, number):
            sentence = translate("WazTable", "{name} asks in secret about witch {witch}.")
            return sentence.format(name=name(seat), witch=number)
        case events.Guessed(_, named, True):
            return translate("WazTable", "Right! The secret witches are {witches}.").format(
                witches=witch_numbers(named)
            )
        case events.Guessed(_, named, False):
            return translate("WazTable", "No, {witches} is the wrong guess.").format(
                witches=witch_numbers(named)
            )
        case events.RoundEnded(old_master, master) if master != old_master:
            sentence = translate("WazTable", "{name} is the new Master, and hands their cards to {old}.")
            return sentence.format(name=name(master), old=name(old_master))
    return ""
