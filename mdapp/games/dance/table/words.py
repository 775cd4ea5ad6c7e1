"""The texts of Magic Dance: names of spaces, tips, captions and narration."""

from collections.abc import Iterable

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules import events
from mdapp.games.dance.rules.board import ENTRANCE, SHOVE_DISTANCE, TAKEOFF_SPACE, safe_spaces
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import colour_words
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.punctuation import join_labels, join_sentences, labelled
from mdapp.ui.i18n.text import display_name, tr_phrase, translate


def witch_owner_text(seats: Seats, colour: Colour) -> str:
    if len(seats) == 1:  # they are all this player's
        return reveal_text(colour)
    owner = next((seat for seat in seats if seat.colour == colour), None)
    if owner is None:
        return translate("Dance", "A neutral witch")
    #: A label on a witch who shows her colour.
    return translate("Dance", "Belongs to {name}").format(name=display_name(owner))


def reveal_text(colour: Colour) -> str:
    return tr_phrase(colour_words.REVEAL[colour])


def space_name(space: int) -> str:
    """Return a space's numbered name, for screen readers. The board itself shows no numbers."""
    #: A place on the board, as a screen reader names it.
    return translate("Dance", "Space {number}").format(number=space + 1)


def list_colours(witches: Iterable[tuple[int, Colour]]) -> str:
    """Return the space and the colour of each of these witches, for screen readers."""
    return join_sentences(
        *(labelled(space_name(space), tr_phrase(colour_words.WITCH[colour])) for space, colour in witches)
    )


def enter_witch_text(colour: Colour) -> str:
    return tr_phrase(colour_words.BRING_IN[colour])


def describe_space(view: View, space: int) -> str:
    parts = [space_name(space)]
    if shown := view.showing.get(space):
        parts.append(tr_phrase(colour_words.WITCH[shown]))
    elif space in view.taken:
        #: What stands on a space.
        parts.append(translate("Dance", "a witch"))
    else:
        #: Of a space with no witch on it.
        parts.append(translate("Dance", "empty"))
    for colour in view.waiting:
        if space == ENTRANCE[colour]:
            parts.append(tr_phrase(colour_words.ENTRANCE[colour]))
        if space == TAKEOFF_SPACE[colour]:
            parts.append(tr_phrase(colour_words.CLIFF[colour]))
    if any(space in safe_spaces(colour, len(view.colours)) for colour in view.options.little_ones):
        #: Of a space on which a little one's witch is safe.
        parts.append(translate("Dance", "a shield"))
    return join_labels(parts)


def steps_left_text(left: int) -> str:
    if not left:
        return translate("Dance", "The sun is up.")
    return tr_phrase(phrase("Dance", "%n steps until dawn.").fill(left))


def team_result(view: View, left: int) -> ResultText:
    """Announce the end of Before dawn, and how close it was."""
    if not view.winners:
        detail = phrase("Dance", "%n witches were still on the way home.").fill(view.witches_out)
        return ResultText(translate("Dance", "The sun came up too soon."), False, tr_phrase(detail))
    detail = phrase("Dance", "You made it on the very last step!")
    if left:
        detail = phrase("Dance", "You made it with %n steps to spare.").fill(left)
    return ResultText(translate("Dance", "All home before dawn!"), True, tr_phrase(detail))


def describe_start_area(view: View, colour: Colour) -> str:
    waiting = phrase("Dance", "%n witches are waiting.").fill(view.waiting[colour])
    return join_sentences(tr_phrase(colour_words.START_AREA[colour]), tr_phrase(waiting))


def neutrals_tip() -> str:
    return translate("Dance", "A neutral witch counts for you if you take off with her at her own cliff.")


def tips(view: View) -> str:
    if view.dawn:
        goal = translate("Dance", "Get every witch to her own cliff before dawn.")
        talk = translate(
            "Dance",
            "Talk about which witch is which! Taking off at the wrong "
            "cliff brings dawn 3 extra steps closer.",
        )
        return f"{goal}\n\n{talk}"
    counted = phrase("Dance", "Get %n witches to the cliff with your symbol. Remember which are yours!")
    tips = [tr_phrase(counted.fill(view.goal))]
    if view.options.neutrals:
        tips.append(neutrals_tip())
    if view.options.little_ones:
        tips.append(translate("Dance", "Only a little one can move their own witch off a shield."))
    tips.append(translate("Dance", "You can move any witch. If you roll a 6, you can peek instead."))
    return "\n\n".join(tips)


def event_caption(seats: Seats, event: Event) -> str:
    """Return the caption for an event's animation. It gives away no roll or colour before the board does."""
    match event:
        case events.Rolled(seat=seat):
            words = translate("Dance", "{name} rolls the die…")
        case events.Entered(seat=seat):
            words = translate("Dance", "{name} brings a witch in.")
        case events.Moved(seat=seat):
            words = translate("Dance", "{name} moves a witch.")
        case events.ReachedCliff(seat=seat):
            words = translate("Dance", "{name} takes off!")
        case events.Peeked(seat=seat):
            words = translate("Dance", "{name} peeks at a witch.")
        case events.ReminderUsed(seat=seat):
            words = translate("Dance", "{name} uses a reminder.")
        case events.Shoved(hops=hops):
            return tr_phrase(
                phrase("Dance", "Shove! The witch goes back %n spaces.").fill(SHOVE_DISTANCE * len(hops))
            )
        case events.DawnNeared(steps=steps) if steps > 1:
            return translate("Dance", "Dawn comes closer!")
        case events.AllRevealed():
            return translate("Dance", "Everybody, have a good look at the witches!")
        case _:
            return ""
    return words.format(name=display_name(seats[seat]))


def narrate(seats: Seats, event: Event, *, is_repeat: bool) -> str:
    """Tell an event to a screen reader. A repeat names no colour, since remembering is the game."""
    return join_sentences(_action_text(seats, event), "" if is_repeat else _revealed_text(seats, event))


def roll_text(seats: Seats, rolled: events.Rolled) -> str:
    sentence = translate("Dance", "{name} rolls {die}.")
    return sentence.format(name=display_name(seats[rolled.seat]), die=rolled.die)


def takeoff_result_text(seats: Seats, event: events.ReachedCliff) -> str:
    """Say whether a takeoff was right."""
    if isinstance(event, events.TurnedBack):
        return translate("Dance", "Oops! Wrong cliff!")
    if isinstance(event, events.TookOff) and event.scorer != event.seat:
        gift = translate("Dance", "Oops, wrong witch! {name} gets her.")
        return gift.format(name=display_name(seats[event.scorer]))
    #: A witch has taken off at the right cliff.
    return translate("Dance", "She's home!")


def _action_text(seats: Seats, event: Event) -> str:
    match event:
        case events.Rolled():
            return roll_text(seats, event)
        case events.Entered(path=path):
            return translate("Dance", "A witch comes in and lands on space {to}.").format(to=path[-1] + 1)
        case events.Moved(seat, space, path):
            words = translate("Dance", "{name} moves a witch from space {start} to space {to}.")
            return words.format(name=display_name(seats[seat]), start=space + 1, to=path[-1] + 1)
        case events.Shoved(hops=hops):
            words = translate("Dance", "The witch who was there is shoved back to space {to}.")
            return words.format(to=hops[-1] + 1)
        case events.TurnedBack(space=space, hops=hops):
            words = translate("Dance", "Wrong cliff! The witch from space {start} goes back to space {to}.")
            return words.format(start=space + 1, to=hops[-1] + 1)
        case events.ReachedCliff(space=space):
            return translate("Dance", "The witch from space {start} takes off.").format(start=space + 1)
        case events.DawnNeared(left=left):
            return join_sentences(event_caption(seats, event), steps_left_text(left))
        case events.Peeked(seat, space):
            words = translate("Dance", "{name} peeks at the witch on space {at}.")
            return words.format(name=display_name(seats[seat]), at=space + 1)
        case events.ReminderUsed():
            return event_caption(seats, event)
    return ""


def _revealed_text(seats: Seats, event: Event) -> str:
    match event:
        case events.TookOff() | events.CameHome():
            return join_sentences(reveal_text(event.colour), takeoff_result_text(seats, event))
        case events.Entered() | events.Shoved() | events.TurnedBack() | events.PeekShown():
            return reveal_text(event.colour)
        case events.AllRevealed(circle):
            return list_colours(circle)
    return ""
