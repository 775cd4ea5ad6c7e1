"""Whose turn is next, and who has won."""

from dataclasses import replace

from mdapp.core.events import Events
from mdapp.games.magnets.rules.events import CandleOut, PlayOff
from mdapp.games.magnets.rules.state import View


def end_turn(view: View, picked_up: int) -> tuple[View, Events]:
    seat = view.turn
    has_won_race = not view.options.has_fair_finish and not view.hands[seat]
    if has_won_race or (view.options.solo and picked_up):
        return replace(view, winners=(seat,)), ()
    if later := [other for other in view.playing if other > seat]:
        return replace(view, turn=later[0]), ()
    return _end_round(view)


def end_team_turn(view: View, lost: int) -> tuple[View, Events]:
    """Let the team win with an empty pile, or else pass the turn on. Any loss puts out one candle."""
    assert view.candles
    if not view.hands[view.turn]:
        return replace(view, winners=view.playing), ()
    candles = view.candles - bool(lost)
    events = (CandleOut(view.turn, lost, candles),) if lost else ()
    return replace(view, turn=(view.turn + 1) % len(view.hands), candles=candles), events


def end_game_on_time(view: View) -> View:
    fewest = min(view.hand_counts[seat] for seat in view.playing)
    return replace(view, winners=tuple(seat for seat in view.playing if view.hand_counts[seat] == fewest))


def _end_round(view: View) -> tuple[View, Events]:
    """Start the next round or a play-off, or end the game. Only a fair finish gets here with empty hands."""
    tied = tuple(seat for seat in view.playing if not view.hands[seat])
    if not tied:
        return replace(view, turn=view.playing[0]), ()
    if len(tied) == 1 or len(view.box) + sum(view.hand_counts) < len(tied):
        return replace(view, winners=tied), ()
    return _start_play_off(view, tied), (PlayOff(tied),)


def _start_play_off(view: View, tied: tuple[int, ...]) -> View:
    """Put the magnets of those who are out in the box, and give each tied player one."""
    box = sorted(view.box + sum(view.hands, ()), key=lambda size: abs(size - 1))
    hands = tuple((box.pop(0),) if seat in tied else () for seat in range(len(view.hands)))
    return replace(view, hands=hands, box=tuple(box), playing=tied, turn=tied[0])
