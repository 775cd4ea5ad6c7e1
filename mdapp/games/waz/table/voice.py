"""What the voice says in Waz Baraz. A run of witches is said once, with its clue."""

from collections.abc import Callable

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats
from mdapp.games.waz.rules import events
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import words
from mdapp.ui.gamepad.spoken_names import ButtonNames
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.speech.cues import Cue


def spoken_text(seats: Seats, event: Event, *, is_repeat: bool) -> str:
    def name(seat: int) -> str:
        return display_name(seats[seat])

    match event:
        case events.CardPlayed(seat, card) if is_repeat or not seats[seat].is_person:
            return translate("WazTable", "{name} plays the {card}.").format(name=name(seat), card=card)
        case events.CardPlayed() | events.CardsDealt():
            return ""
        case events.ClueGiven():
            return _clue_text(event)
        case events.PassedStart():
            return translate("WazTable", "Reached Start!")
        case events.Scored(seat):
            #: They get points.
            return translate("WazVoice", "{name} scores!").format(name=name(seat))
        case events.TeamScored():
            return translate("WazVoice", "Your team scores!")
        case events.RoundBegan():
            return translate("WazVoice", "The hunt begins!")
        case events.PrivateQuestionAsked(seat, witch) if seats[seat].is_person and not is_repeat:
            return translate("WazVoice", "Is it witch {witch}?").format(witch=witch)
        case events.Guessed(right=is_right) if not is_repeat:
            return translate("WazTable", "Right!") if is_right else translate("WazTable", "Wrong!")
        case events.RoundEnded(_, master) if seats[master].is_person:  # their prompt says so
            return ""
        case events.RoundEnded(old_master, master) if master != old_master:
            return translate("WazVoice", "{name} is the new Master.").format(name=name(master))
    return words.narrate(event, name)


def welcome_text(view: View, seat: int, name: Callable[[int], str]) -> str:
    master = translate("WazVoice", "{name} is the Master.").format(name=name(view.master))
    race = translate(
        "WazVoice", "Right guesses move your cone towards the flag. Wrong guesses move the Master's cone."
    )
    edge = words.edge_text(name(seat)) if seat in view.little_ones else ""
    return "" if seat == view.master else join_sentences(master, race, edge)


def witch_text(number: int) -> str:
    #: Said when a witch's card is pointed at.
    return translate("WazVoice", "Witch {number}").format(number=number)


def card_cue(later: str, buttons: ButtonNames | None, *, may_guess: bool) -> Cue:
    play = translate("WazVoice", "Press one of your cards in the middle.")
    if buttons:
        play = translate("WazVoice", "Pick a card, and press {button}.").format(button=buttons.select)
    return Cue(join_sentences(play, _how_to_guess(buttons) if may_guess else ""), later)


def turn_text(name: str, *, could_know: bool) -> str:
    if could_know:
        return translate("WazVoice", "{name}, play or guess.").format(name=name)
    return translate("WazVoice", "Your turn, {name}.").format(name=name)


def late_guess_cue(buttons: ButtonNames | None) -> Cue:
    return Cue(_how_to_guess(buttons), translate("WazVoice", "Want to guess?"))


def picks_cue(sentence: str, buttons: ButtonNames | None, *, is_guess: bool) -> Cue:
    how = translate("WazVoice", "Then press the orange button.")
    if buttons:
        how = translate("WazVoice", "Then press {button}.")
        how = how.format(button=buttons.special if is_guess else buttons.select)
    return Cue(join_sentences(sentence, how), sentence)


def _how_to_guess(buttons: ButtonNames | None) -> str:
    if buttons:
        return translate("WazVoice", "To guess, press {button}.").format(button=buttons.special)
    return translate("WazTable", "To guess, press the question mark at the bottom.")


def _clue_text(clue: events.ClueGiven) -> str:
    first, last = clue.witches[0], clue.witches[-1]
    if first == last:
        yes, no = phrase("WazVoice", "Witch {first}… WAZ!"), phrase("WazVoice", "Witch {first}… no WAZ.")
    else:
        yes, no = (
            phrase("WazVoice", "{first} to {last}… WAZ!"),
            phrase("WazVoice", "{first} to {last}… no WAZ."),
        )
    heard = tr_phrase((yes if clue.waz else no).fill(first=first, last=last))
    #: How many are in the clue that has just been said.
    counted = phrase("WazVoice", "That's %n secret witches.")
    return join_sentences(heard, tr_phrase(counted.fill(clue.count)) if clue.count else "")
