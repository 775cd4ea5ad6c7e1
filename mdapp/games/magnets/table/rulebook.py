"""The rules of Magnetic Chess in words and pictures."""

from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import STEADY_HAND_NOTE
from mdapp.games.magnets.rules.setup import usual_share
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table import illustrations
from mdapp.games.magnets.table.illustrations import SCENERY
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate


def rulebook(view: View | None) -> list[RuleSection]:
    if view and view.options.together:
        return _team_rulebook(view)
    return [
        RuleSection(
            translate("Magnets", "Place all your magnets"),
            translate(
                "Magnets",
                "Everybody gets the same number of magnets. On your turn, place one "
                "inside the string. The first player with none left wins.",
            ),
            illustrations.table,
            SCENERY,
        ),
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("Magnets", "Don't make a clump"),
            translate(
                "Magnets",
                "Magnets that get too close snap together in a clump. If that happens on your turn, "
                "you pick them all up. A magnet rattles when it's about to move.",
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
            translate("Magnets", "Good to know"),
            translate(
                "Magnets",
                "• Any spare magnets stay in the box.\n"
                "• You also pick up any magnet that gets pushed over the string.\n"
                "• If magnets clump or get pushed over the string while you're "
                "still holding your magnet, your turn ends.",
            ),
        ),
    ]


def _team_rulebook(view: View) -> list[RuleSection]:
    clump = translate(
        "Magnets",
        "Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. "
        "Start near the string, and leave room for the other magnets. Talk it over!",
    )
    return [
        _team_section(),
        _this_game_section(view),
        RuleSection(translate("Magnets", "Don't make a clump"), clump, illustrations.clump, SCENERY),
        _poles_section(),
        _hand_section(),
    ]


def _team_section() -> RuleSection:
    text = translate(
        "Magnets",
        "Take turns placing a magnet from the pile. Fit every magnet inside the string, "
        "and you all win. Each clump puts out a candle. If all three candles go out, you "
        "lose. This way to play isn't in the printed rules.",
    )
    return RuleSection(translate("Magnets", "Fit them all"), text, illustrations.team, SCENERY)


def _clover_section() -> RuleSection:
    text = translate(
        "Magnets",
        "A little one has a lucky clover. Their clumps go in the box, and they pick "
        "up nothing. But in a long game, or with only one or two magnets left, a "
        "little one picks up one magnet from the clump.",
    )
    return RuleSection(translate("Magnets", "The little one"), text, illustrations.clover, SCENERY)


def _hand_section() -> RuleSection:
    return RuleSection(
        translate("MagnetLesson", "Placing a magnet"),
        translate(
            "Magnets",
            "Press and hold to lower your magnet, and let go to place it. To lift it again, right-click "
            "or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with "
            "the mouse wheel or two fingers. Hold Shift to move more slowly.\n"
            "\n"
            "On a keyboard, the arrows move the magnet and Enter places it. "
            "You'll find all the keys under Help > Keyboard.",
        ),
        illustrations.hand,
        SCENERY,
    )


def _poles_section() -> RuleSection:
    return RuleSection(
        translate("Magnets", "Red and blue"),
        translate(
            "Magnets",
            "Every magnet has a red end and a blue end. Red and blue pull each other "
            "from far away. Ends of the same colour push apart. Magnets fit closer "
            "together side by side than end to end.",
        ),
        illustrations.poles,
        SCENERY,
    )


def _this_game_section(view: View) -> RuleSection:
    options = view.options
    share = phrase("Magnets", "Each player starts with %n magnets.")
    pile = phrase("Magnets", "The pile has %n magnets.")
    limit = phrase(
        "Magnets", "If you take more than %n seconds, you lose your turn and pick up the last magnet placed."
    )
    fair = translate(
        "Magnets", "Everybody gets the same number of turns. Players who tie get one more magnet each."
    )
    pull = translate(
        "Magnets",
        "Before you place your magnet, you can drag the string into a new "
        "shape once. You can't drag the string over a magnet.",
    )
    facts = {
        tr_phrase(share.fill(usual_share(view))): not options.together,
        tr_phrase(pile.fill(view.goal)): bool(options.together),
        translate("Magnets", "A player with a head start has fewer magnets."): len(set(options.handicap)) > 1,
        translate("Magnets", "Place as many magnets as you can without a clump."): options.solo,
        fair: options.has_fair_finish,
        tr_phrase(limit.fill(int(options.turn_limit or 0))): bool(options.turn_limit),
        pull: options.pull_cord,
        translate("Magnets", "Large magnets pull from further away."): options.mixed,
        translate(
            "Magnets", "Everybody has one giant magnet, which pulls from much further away."
        ): options.giant,
        translate("Magnets", "Lines on the table show how the magnets pull."): options.lens,
        tr_phrase(STEADY_HAND_NOTE): options.steady_hand,
    }
    return RuleSection.for_current_game(fact for fact, holds in facts.items() if holds)


def _timed_section() -> RuleSection:
    text = translate(
        "Magnets",
        "One clock runs for everybody. When time's up, whoever has the fewest "
        "magnets left wins. If it's a tie, you share the win. Place all your "
        "magnets before then, and you win straight away.",
    )
    return RuleSection(translate("Magnets", "Against the clock"), text, illustrations.timed_win, SCENERY)


def _house_rules_section() -> RuleSection:
    text = translate(
        "Magnets",
        "You can change the string's shape, mix magnet sizes or show the magnets' pull. Three or "
        "more players can play a long game, where everybody gets the same number of turns. "
        "Players who tie get one more magnet each until somebody wins.",
    )
    steady = translate(
        "Magnets", "With Steady hand, you steer your magnet between the others, close to the table."
    )
    #: The title of a page of the rules.
    title = translate("Magnets", "House rules")
    return RuleSection(title, join_sentences(text, steady), illustrations.house_rules, SCENERY)
