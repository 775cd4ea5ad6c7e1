"""Whose turn is next, and who has won."""

from dataclasses import replace

from mdapp.core.events import Events
from mdapp.games.magnets.rules.events import PlayOff
from mdapp.games.magnets.rules.state import View


def end_turn(view: View, picked_up: int) -> tuple[View, Events]:
    seat = view.turn
    if view.options.solo and picked_up:
        return replace(view, winners=(seat,)), ()
    if not view.options.finishes_fairly and not view.hands[seat]:
        return replace(view, winners=(seat,)), ()
    if later := [other for other in view.playing if other > seat]:
        return replace(view, turn=later[0]), ()
    return _end_round(view)


def end_by_the_clock(view: View) -> View:
    fewest = min(view.counts[seat] for seat in view.playing)
    return replace(view, winners=tuple(seat for seat in view.playing if view.counts[seat] == fewest))


def _end_round(view: View) -> tuple[View, Events]:
    """Only in a fair finish can a round end with empty hands."""
    level = tuple(seat for seat in view.playing if not view.hands[seat])
    if not level:
        return replace(view, turn=view.playing[0]), ()
    if len(level) == 1 or len(view.box) + sum(view.counts) < len(level):
        return replace(view, winners=level), ()
    return _play_off(view, level), (PlayOff(level),)


def _play_off(view: View, level: tuple[int, ...]) -> View:
    """Those who are out put their stones in the box, and those who are level take one each."""
    box = sorted(view.box + sum(view.hands, ()), key=lambda size: abs(size - 1))
    hands = tuple((box.pop(0),) if seat in level else () for seat in range(len(view.hands)))
    return replace(view, hands=hands, box=tuple(box), playing=level, turn=level[0])
