"""The texts of Magic Dance: names of spaces, tips, captions and narration."""

from collections.abc import Iterable

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules import events
from mdapp.games.dance.rules.board import ENTRANCE, SHOVE_DISTANCE, TAKEOFF_SPACE, safe_spaces
from mdapp.games.dance.rules.state import View
from mdapp.ui.contract.presenter import ResultText
from mdapp.ui.i18n.text import colour_name, display_name, tr_phrase, translate

TAKEOFF_QUESTIONS = {
    Colour.BLUE: phrase("Dance", "Is this a blue witch?"),
    Colour.LIGHT_BLUE: phrase("Dance", "Is this a light blue witch?"),
    Colour.RED: phrase("Dance", "Is this a red witch?"),
    Colour.GREEN: phrase("Dance", "Is this a green witch?"),
    Colour.YELLOW: phrase("Dance", "Is this a yellow witch?"),
    Colour.PINK: phrase("Dance", "Is this a pink witch?"),
}
_TEAM_REVEALS = {
    events.CameHome: phrase("Dance", "The witch is {colour}, and she's home!"),
    events.TurnedBack: phrase("Dance", "Wrong cliff! The witch is {colour}."),
    events.PeekShown: phrase("Dance", "The witch is {colour}."),
}
_STEPS_SAID_ALOUD = (20, 10, 5, 3, 2, 1)


def witch_owner_text(seats: Seats, colour: Colour) -> str:
    if len(seats) == 1:  # they are all this player's
        return colour_name(colour)
    owner = next((seat for seat in seats if seat.colour == colour), None)
    if owner is None:
        return translate("Dance", "Neutral: {colour}").format(colour=colour_name(colour))
    return translate("Dance", "{name}'s witch").format(name=display_name(owner))


def space_name(space: int) -> str:
    """Return a space's numbered name, for screen readers. The board itself shows no numbers."""
    return translate("Dance", "Stone {number}").format(number=space + 1)


def list_colours(witches: Iterable[tuple[int, Colour]]) -> str:
    """Return the space and the colour of each of these witches, for screen readers."""
    return " ".join(f"{space_name(space)}: {colour_name(colour)}." for space, colour in witches)


def enter_witch_text(colour: Colour) -> str:
    return translate("Dance", "Bring in a witch of {colour}.").format(colour=colour_name(colour))


def describe_space(view: View, space: int) -> str:
    parts = [space_name(space)]
    if shown := view.showing.get(space):
        parts.append(translate("Dance", "a witch of {colour}").format(colour=colour_name(shown)))
    else:
        parts.append(translate("Dance", "a witch") if space in view.taken else translate("Dance", "empty"))
    for colour in view.waiting:
        if space == ENTRANCE[colour]:
            parts.append(translate("Dance", "entrance of {colour}").format(colour=colour_name(colour)))
        if space == TAKEOFF_SPACE[colour]:
            parts.append(translate("Dance", "exit of {colour}").format(colour=colour_name(colour)))
    if any(space in safe_spaces(colour, len(view.colours)) for colour in view.options.little_ones):
        parts.append(translate("Dance", "a shield"))
    return ", ".join(parts)


def steps_left_text(left: int) -> str:
    if not left:
        return translate("Dance", "Dawn is here.")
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
    words = phrase("Dance", "Start area of {colour}. %n witches are waiting.")
    return tr_phrase(words.fill(view.waiting[colour], colour=colour_name(colour)))


def tips(view: View) -> str:
    if view.dawn:
        goal = translate("Dance", "Get every witch to the cliff of her colour before the sun rises.")
        talk = translate("Dance", "Talk about who is who! A wrong takeoff costs 3 more steps.")
        return f"{goal}\n\n{talk}"
    counted = phrase("Dance", "Fly %n witches to the cliff with your sign. Remember which are yours!")
    tips = [tr_phrase(counted.fill(view.goal))]
    if view.options.neutrals:
        tip = translate("Dance", "A neutral witch counts for you too, if you fly her from her own cliff.")
        tips.append(tip)
    if view.options.little_ones:
        tips.append(translate("Dance", "Nobody else may move a little one's witch off her shields."))
    tips.append(translate("Dance", "You may move any witch. On a 6 you may peek instead."))
    return "\n\n".join(tips)


def event_caption(seats: Seats, event: Event) -> str:
    """Return the caption for an event's animation. It gives away no roll or colour before the board does."""
    match event:
        case events.Rolled(seat=seat):
            words = translate("Dance", "{name} rolls the die…")
        case events.Entered(seat=seat):
            words = translate("Dance", "{name} brings a witch into the dance.")
        case events.Moved(seat=seat):
            words = translate("Dance", "{name} moves a witch.")
        case events.ReachedCliff(seat=seat):
            words = translate("Dance", "{name} takes off!")
        case events.Peeked(seat=seat):
            words = translate("Dance", "{name} peeks at a witch.")
        case events.ReminderUsed(seat=seat):
            words = translate("Dance", "{name} takes a private look.")
        case events.Shoved(hops=hops):
            return tr_phrase(
                phrase("Dance", "Shoved! The witch goes back %n spaces.").fill(SHOVE_DISTANCE * len(hops))
            )
        case events.DawnNeared(steps=steps) if steps > 1:
            return translate("Dance", "The dawn jumps nearer!")
        case events.AllRevealed():
            return translate("Dance", "Everybody, have a good look!")
        case _:
            return ""
    return words.format(name=display_name(seats[seat]))


def narrate(seats: Seats, event: Event) -> str:
    match event:
        case events.Rolled(seat, die):
            return translate("Dance", "{name} rolls {die}.").format(name=display_name(seats[seat]), die=die)
        case events.Entered(_, colour, path):
            words = translate("Dance", "A witch of {colour} enters and lands on stone {to}.")
            return words.format(colour=colour_name(colour), to=path[-1] + 1)
        case events.Moved(seat, space, path):
            words = translate("Dance", "{name} moves a witch from stone {start} to stone {to}.")
            return words.format(name=display_name(seats[seat]), start=space + 1, to=path[-1] + 1)
        case events.Shoved(_, colour, hops):
            words = translate(
                "Dance", "The witch who stood there is {colour}. She is shoved back to stone {to}."
            )
            return words.format(colour=colour_name(colour), to=hops[-1] + 1)
        case events.TookOff(space=space, colour=colour, scorer=scorer):
            words = translate(
                "Dance", "The witch from stone {start} takes off. She is {colour}, and counts for {name}."
            )
            return words.format(start=space + 1, colour=colour_name(colour), name=display_name(seats[scorer]))
        case events.CameHome() | events.PeekShown():
            return spoken_text(seats, event)
        case events.TurnedBack(space=space, colour=colour, hops=hops):
            words = translate(
                "Dance", "Wrong cliff! The witch from space {start} is {colour}, and goes back to space {to}."
            )
            return words.format(start=space + 1, colour=colour_name(colour), to=hops[-1] + 1)
        case events.DawnNeared(left=left):
            return f"{event_caption(seats, event)} {steps_left_text(left)}".strip()
        case events.Peeked(seat, space):
            words = translate("Dance", "{name} peeks at the witch on stone {at}.")
            return words.format(name=display_name(seats[seat]), at=space + 1)
        case events.ReminderUsed():
            return event_caption(seats, event)
        case events.AllRevealed(circle):
            return list_colours(circle)
    return ""


def repeat_narration(seats: Seats, event: Event) -> str:
    """Return the narration for an event shown again. It names no colour, since remembering is the game."""
    match event:
        case events.Entered():
            return translate("Dance", "A witch enters and lands on stone {to}.").format(to=event.path[-1] + 1)
        case events.Shoved():
            words = translate("Dance", "The witch who stood there is shoved back to stone {to}.")
            return words.format(to=event.hops[-1] + 1)
        case events.TurnedBack():
            words = translate("Dance", "The witch from space {start} goes back to space {to}.")
            return words.format(start=event.space + 1, to=event.hops[-1] + 1)
        case events.ReachedCliff():
            return translate("Dance", "The witch from stone {start} takes off.").format(start=event.space + 1)
        case events.AllRevealed() | events.PeekShown():
            return ""
    return narrate(seats, event)


def spoken_text(seats: Seats, event: Event) -> str:
    """Return what the voice says for an event. Its listeners see the board, so it has no space numbers."""
    match event:
        case events.Rolled():
            return narrate(seats, event)
        case events.Shoved():
            return translate("Dance", "Bump! She is {colour}.").format(colour=colour_name(event.colour))
        case events.TookOff():
            words = translate("Dance", "She is {colour}, and counts for {name}.")
            return words.format(colour=colour_name(event.colour), name=display_name(seats[event.scorer]))
        case events.CameHome() | events.TurnedBack() | events.PeekShown():
            return tr_phrase(_TEAM_REVEALS[type(event)].fill(colour=colour_name(event.colour)))
        case events.DawnNeared(steps, left) if steps > 1 or left in _STEPS_SAID_ALOUD:
            return steps_left_text(left)
        case events.AllRevealed():
            return ""
    return event_caption(seats, event)
