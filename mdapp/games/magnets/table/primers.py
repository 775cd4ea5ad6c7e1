"""What the puzzles of Magnetic Chess need a solver to know, with a picture for each topic."""

from mdapp.games.magnets.table import illustrations
from mdapp.games.magnets.table.illustrations import SCENERY
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import translate


def primers() -> dict[str, RuleSection]:
    return {
        "fit": RuleSection(
            translate("Primers", "Mind the clump"),
            translate(
                "Primers",
                "Place your magnet inside the string. Magnets that come too close snap together. The closer"
                " you come, the harder they rattle.",
            ),
            illustrations.clump,
            SCENERY,
        ),
        "poles": RuleSection(
            translate("Primers", "Red and blue"),
            translate(
                "Primers",
                "Red pulls blue. A new magnet also swings its neighbours round, so mind which way it "
                "points. Rotate it with the wheel, or Q and E.",
            ),
            illustrations.poles,
            SCENERY,
        ),
        "giant": RuleSection(
            translate("Primers", "The giant"),
            translate("Primers", "A giant pulls from much further away, and hardest at its two ends."),
            illustrations.giant,
            SCENERY,
        ),
    }
