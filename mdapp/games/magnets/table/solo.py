"""The personal best of games played alone. Each string and set of aids has its own."""

from mdapp.core.match import Match
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import STONES, Options
from mdapp.games.magnets.rules.state import View
from mdapp.ui.panel import Standing
from mdapp.ui.room import Room
from mdapp.ui.text import say, translate


def best(room: Room, options: Options) -> int:
    return room.settings.bests.get(_key(options), 0)


def note_score(room: Room, match: Match[View]) -> None:
    view = match.view()
    counts = view.options.solo and not match.notes.practice and not match.notes.hints
    if counts and view.most > best(room, view.options):
        room.preferences.update(bests=room.settings.bests | {_key(view.options): view.most})


def standing(view: View, best_before: int) -> Standing:
    laid = say(phrase("Magnets", "%n stones laid").fill(view.most))
    record = translate("Magnets", "Your best: {count}").format(count=best_before) if best_before else ""
    return Standing(laid, view.most, STONES, record)


def verdict(view: View, best_before: int) -> str:
    if view.most > best_before:
        return translate("Magnets", "A new best: {count}!").format(count=view.most)
    return translate("Magnets", "You laid {count}. Your best is {best}.").format(
        count=view.most, best=best_before
    )


def _key(options: Options) -> str:
    aids = [name for name in ("pull_cord", "mixed", "lens") if getattr(options, name)]
    return "/".join(["magnets", options.shape, f"{options.string_mm or 0:g}", *aids])
