"""What the puzzles of Magic Dance need a solver to know, with a picture for each topic."""

from mdapp.games.dance.table import illustrations
from mdapp.games.dance.table.illustrations import CLIFF, DUSK
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import translate


def primers() -> dict[str, RuleSection]:
    return {
        "follow": RuleSection(
            #: The title of a rule.
            translate("Primers", "Masks on"),
            translate(
                "Primers", "With their masks on, all witches look the same. Watch your own witches closely."
            ),
            illustrations.masks,
        ),
        "shove": RuleSection(
            #: The title of a rule.
            translate("Primers", "The shove"),
            translate(
                "Primers",
                "Land on another witch to shove her back 7 spaces. Is that "
                "space taken? She goes back 7 more spaces.",
            ),
            illustrations.shove,
            DUSK,
        ),
        "fog": RuleSection(
            #: The title of a rule.
            translate("Primers", "The fog"),
            translate(
                "Primers",
                "The fog hides which witch moves. The rolls are used in order, and each roll "
                "moves one witch clockwise. No witch lands on another.",
            ),
            illustrations.fog,
            DUSK,
        ),
        "win": RuleSection(
            #: The title of a rule.
            translate("Primers", "Taking off"),
            translate(
                "Primers",
                "Witches move clockwise. If your witch would pass the brown arrow at your cliff, "
                "she can take off. The dice by the fire show the next rolls.",
            ),
            illustrations.takeoff,
            CLIFF,
        ),
        "any_witch": RuleSection(
            translate("Primers", "Move any witch"),
            translate("Primers", "You can move any witch, not just yours. So can everybody else!"),
            illustrations.moving,
        ),
        "neutral": RuleSection(
            #: The title of a rule.
            translate("Primers", "Neutral witches"),
            translate(
                "Primers",
                "Neutral witches belong to nobody. Take off with a neutral witch at "
                "her own cliff, and she counts for you. If a witch doesn't match the "
                "cliff, she counts for your rival.",
            ),
            illustrations.neutral_witches,
        ),
        "stop": RuleSection(
            translate("Primers", "Stop the takeoff"),
            translate(
                "Primers",
                "Your rival can win with their own witch or a neutral one. Move or "
                "shove that witch so she can't reach her cliff.",
            ),
            illustrations.stopping,
            CLIFF,
        ),
    }
