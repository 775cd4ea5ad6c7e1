"""The rules of Magnetic Chess in words and pictures."""

from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import STEADY_HAND_NOTE
from mdapp.games.magnets.rules.setup import usual_share
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table import illustrations
from mdapp.games.magnets.table.illustrations import SCENERY
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import tr_phrase, translate


def rulebook(view: View | None) -> list[RuleSection]:
    if view and view.options.together:
        return _team_rulebook(view)
    return [
        RuleSection(
            translate("Magnets", "Get rid of your stones"),
            translate(
                "Magnets",
                "The magnetic stones are shared out equally. In your turn, lay one wholly inside the "
                "string. The first player to end a turn with none left wins the race.",
            ),
            illustrations.table,
            SCENERY,
        ),
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("Magnets", "Mind the clump"),
            translate(
                "Magnets",
                "Stones that come too near each other leap together, and a clump drags in more. You pick up "
                "every stone that clumps in your turn. A stone rattles when it is about to move.",
            ),
            illustrations.clump,
            SCENERY,
        ),
        _hand_section(),
        _poles_section(),
        *([_clover_section()] if view is None or view.little_ones else []),
        *([] if view and not view.options.seconds else [_timed_section()]),
        *([] if view else [_team_section(), _house_rules_section()]),
        RuleSection(
            translate("Magnets", "This edition's rulings"),
            translate(
                "Magnets",
                "• Stones left over after sharing stay in the box.\n"
                "• You also pick up any stone that is no longer wholly inside the string.\n"
                "• If stones clump or leave the string while yours is still in your hand, your turn ends.",
            ),
        ),
    ]


def _team_rulebook(view: View) -> list[RuleSection]:
    clump = translate(
        "Magnets",
        "Magnets that clump or leave the string go back to the pile. That puts out one candle, however many "
        "there are. Start at the edge, and leave room for the rest. Talk it over!",
    )
    return [
        _team_section(),
        _this_game_section(view),
        RuleSection(translate("Magnets", "Mind the clump"), clump, illustrations.clump, SCENERY),
        _poles_section(),
        _hand_section(),
    ]


def _team_section() -> RuleSection:
    text = translate(
        "Magnets",
        "This way to play is this edition's own. Take turns to place a magnet from the pile. Fit them all "
        "inside the string, and you all win. Each clump puts out a candle, and the third ends the game.",
    )
    return RuleSection(translate("Magnets", "Fit them all"), text, illustrations.team, SCENERY)


def _clover_section() -> RuleSection:
    text = translate(
        "Magnets",
        "A little one has a lucky clover. After a clump they pick up nothing, and the magnets go in the box. "
        "With only one or two magnets left, they pick up one. In a long game they always pick up one.",
    )
    return RuleSection(translate("Magnets", "The little one"), text, illustrations.clover, SCENERY)


def _hand_section() -> RuleSection:
    return RuleSection(
        translate("MagnetLesson", "Your hand"),
        translate(
            "Magnets",
            "Press to lower your magnet, and let go to place it. To lift it, right click or slide out of "
            "the string. Flip swaps its ends. The wheel or two fingers rotate it, and Shift makes every "
            "motion finer. A lowered magnet can push its neighbours aside.\n\n"
            "Keys: the arrows move, F flips, Q (or A) and E rotate, Space lowers, Enter places and Esc "
            "lifts. S takes another size, C takes the string, and W tells a screen reader where you are.",
        ),
        illustrations.hand,
        SCENERY,
    )


def _poles_section() -> RuleSection:
    return RuleSection(
        translate("Magnets", "North and south"),
        translate(
            "Magnets",
            "Red is a stone's north, and blue its south. Red and blue pull from furthest away. "
            "Side by side, stones can lie closer, and ends of one colour push apart.",
        ),
        illustrations.poles,
        SCENERY,
    )


def _this_game_section(view: View) -> RuleSection:
    options = view.options
    share = phrase("Magnets", "Each player starts with %n stones, in a string of {width} mm.")
    pile = phrase("Magnets", "The pile has %n magnets.")
    limit = translate(
        "Magnets", "Whoever takes over {seconds} s loses the turn, and picks up the newest stone."
    )
    fair = translate("Magnets", "The round is played out, and players who are level play on.")
    pull = translate("Magnets", "Before you lay your stone you may pull the string once, never over a stone.")
    facts = {
        tr_phrase(share.fill(usual_share(view), width=round(view.string_mm))): not options.together,
        tr_phrase(pile.fill(view.goal)): bool(options.together),
        translate("Magnets", "A player with a head start has fewer."): len(set(options.handicap)) > 1,
        translate("Magnets", "Lay all you can before the first clump."): options.solo,
        fair: options.has_fair_finish,
        limit.format(seconds=f"{options.turn_limit or 0:g}"): bool(options.turn_limit),
        pull: options.pull_cord,
        translate("Magnets", "Large stones pull from farther away."): options.mixed,
        translate("Magnets", "Everybody has one giant, which pulls from much further away."): options.giant,
        translate("Magnets", "The pull of the stones shows on the table."): options.lens,
        tr_phrase(STEADY_HAND_NOTE): options.steady_hand,
    }
    return RuleSection.for_current_game(fact for fact, holds in facts.items() if holds)


def _timed_section() -> RuleSection:
    text = translate(
        "Magnets",
        "In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins, "
        "and equal counts share the win. An empty hand still wins at once, and a stone let go before the "
        "bell counts.",
    )
    return RuleSection(translate("Magnets", "Against the clock"), text, illustrations.timed_win, SCENERY)


def _house_rules_section() -> RuleSection:
    text = translate(
        "Magnets",
        "Set-up offers other strings, mixed stones, a lens that shows the field, and a long game for three "
        "or more. That has a fair finish: the round is played out, and players who are level get one more "
        "stone each until one is ahead.",
    )
    steady = translate("Magnets", "With Steady hand, the way in matters too.")
    title = translate("Magnets", "House rules")
    return RuleSection(title, f"{text} {steady}", illustrations.house_rules, SCENERY)
