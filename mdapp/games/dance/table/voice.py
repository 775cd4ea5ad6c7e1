"""What the voice says in Magic Dance. Its listeners see the board, so it's short and has no space numbers."""

from mdapp.core.events import Event
from mdapp.core.seats import Seats
from mdapp.games.dance.rules import events
from mdapp.games.dance.table import words
from mdapp.ui.gamepad.spoken_names import ButtonNames
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.cues import Cue

_STEPS_SAID_ALOUD = (20, 10, 5, 3, 2, 1)


def spoken_text(seats: Seats, event: Event, *, is_repeat: bool) -> str:
    """Return what is said of an event. A repeat says who did what, and names no colour."""
    match event:
        case events.Rolled(seat, die):
            is_called = seats[seat].is_person and not is_repeat  # the prompt has just said their name
            return join_sentences(str(die)) if is_called else words.roll_text(seats, event)
        case _ if is_repeat:
            return words.event_caption(seats, event)
        case events.Entered(seat, colour) if seats[seat].is_person and seats[seat].colour == colour:
            return translate("DanceVoice", "Watch your witch!")
        case events.Entered(_, colour) if len(seats) > 1 and all(seat.colour != colour for seat in seats):
            return translate("DanceVoice", "Here comes a neutral witch.")
        case events.Shoved(colour=colour):
            #: One witch has landed on another.
            return join_sentences(translate("DanceVoice", "Shove!"), words.reveal_text(colour))
        case events.ReachedCliff(colour=colour):
            #: A witch leaves the circle for a cliff.
            takeoff = translate("DanceVoice", "She takes off!")
            reveal = words.reveal_text(colour) if isinstance(event, events.TurnedBack) else ""
            return join_sentences(takeoff, words.takeoff_result_text(seats, event), reveal)
        case events.PeekShown(colour=colour):
            return words.reveal_text(colour)
        case events.Peeked(seat) if not seats[seat].is_person:
            return words.event_caption(seats, event)
        case events.DawnNeared(steps, left) if steps > 1 or left in _STEPS_SAID_ALOUD:
            return words.steps_left_text(left)
    return ""


def shields_text() -> str:
    return translate("DanceVoice", "Nobody else can move your witches off the shields.")


def roll_cue(name: str, buttons: ButtonNames | None) -> Cue:
    how = translate("DanceVoice", "Press the die to roll.")
    if buttons:
        how = translate("DanceVoice", "Press {button} to roll.").format(button=buttons.select)
    #: Roll the die.
    return Cue(how, translate("DanceVoice", "{name}, roll!").format(name=name))


def enter_cue() -> Cue:
    return Cue(
        translate("DanceVoice", "Press a glowing rug to bring in a witch."),
        translate("DanceVoice", "Bring in a witch."),
    )


def move_cue(buttons: ButtonNames | None) -> Cue:
    how = translate("DanceVoice", "Press any witch to move her.")
    if buttons:
        how = translate("DanceVoice", "Pick a witch, and press {button}.").format(button=buttons.select)
    return Cue(how, translate("DanceVoice", "Pick a witch."))


def move_or_peek_cue(buttons: ButtonNames | None) -> Cue:
    how = translate("DanceVoice", "Move a witch, or press the eye to peek.")
    if buttons:
        how = translate("DanceVoice", "Move a witch, or press {button} to peek.").format(
            button=buttons.special
        )
    return Cue(how, translate("DanceVoice", "Move a witch, or peek."))


def takeoff_cue(question: str, buttons: ButtonNames | None) -> Cue:
    how = translate("DanceVoice", "Press the cliff to take off, or the glowing space to move on.")
    if buttons:
        how = translate("DanceVoice", "Pick the cliff or the glowing space, and press {button}.")
        how = how.format(button=buttons.select)
    return Cue(join_sentences(question, how), question)
