"""What the puzzles of Magnetic Chess need a solver to know, with a picture for each topic."""

from mdapp.games.magnets.table import illustrations
from mdapp.games.magnets.table.illustrations import SCENERY
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import translate


def primers() -> dict[str, RuleSection]:
    return {
        "fit": RuleSection(
            translate("Primers", "Don't make a clump"),
            translate(
                "Primers",
                "Place your magnet inside the string. Magnets that get too close snap "
                "together. The closer they get, the harder they rattle.",
            ),
            illustrations.clump,
            SCENERY,
        ),
        "poles": RuleSection(
            translate("Primers", "Red and blue"),
            translate(
                "Primers",
                "Red pulls blue, so it matters which way your magnet points. Rotate "
                "it with the mouse wheel or the Q and E keys.",
            ),
            illustrations.poles,
            SCENERY,
        ),
        "giant": RuleSection(
            #: The title of a rule: a very large magnet.
            translate("Primers", "The giant"),
            translate(
                "Primers", "A giant magnet pulls from much further away. It pulls hardest at its two ends."
            ),
            illustrations.giant,
            SCENERY,
        ),
    }
