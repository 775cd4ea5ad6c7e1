"""What the puzzles of Magic Dance need a solver to know, with a picture for each topic."""

from mdapp.games.dance.table import illustrations
from mdapp.games.dance.table.illustrations import CLIFF, DUSK
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import translate


def primers() -> dict[str, RuleSection]:
    return {
        "follow": RuleSection(
            translate("Primers", "Masks on"),
            translate(
                "Primers", "With their masks on, all witches look the same. Follow yours with your eyes."
            ),
            illustrations.masks,
        ),
        "shove": RuleSection(
            translate("Primers", "The shove"),
            translate(
                "Primers",
                "Land on another witch, and she goes back 7 spaces. If that space is taken,"
                " she goes back 7 more.",
            ),
            illustrations.shove,
            DUSK,
        ),
        "fog": RuleSection(
            translate("Primers", "The fog"),
            translate(
                "Primers",
                "You can't see who moves in the fog. The rolls come in order, and each moves one witch "
                "clockwise. Nobody lands on a taken space.",
            ),
            illustrations.fog,
            DUSK,
        ),
        "win": RuleSection(
            translate("Primers", "Taking off"),
            translate(
                "Primers",
                "Witches move clockwise. If your roll takes your witch past the brown arrow at your cliff, "
                "she may take off. The dice by the fire are the rolls to come.",
            ),
            illustrations.takeoff,
            CLIFF,
        ),
        "any_witch": RuleSection(
            translate("Primers", "Move any witch"),
            translate("Primers", "You may move any witch, not just yours. So may everybody else!"),
            illustrations.moving,
        ),
        "neutral": RuleSection(
            translate("Primers", "Neutral witches"),
            translate(
                "Primers",
                "Some colours have no player. You may take off at their cliffs too. A witch of that cliff's"
                " colour counts for you, and any other for your rival.",
            ),
            illustrations.neutral_witches,
        ),
        "stop": RuleSection(
            translate("Primers", "Spoil the takeoff"),
            translate(
                "Primers",
                "Your rival wins with their own witch or a neutral one. Move or shove her out"
                " of reach of her cliff.",
            ),
            illustrations.stopping,
            CLIFF,
        ),
    }
