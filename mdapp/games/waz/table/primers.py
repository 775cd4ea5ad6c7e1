"""What the puzzles of Waz Baraz need a solver to know, with a picture for each topic."""

from mdapp.games.waz.table import illustrations
from mdapp.games.waz.table.illustrations import SCENERY
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import translate


def primers() -> dict[str, RuleSection]:
    return {
        "name": RuleSection(
            translate("Primers", "Beads and crosses"),
            translate(
                "Primers",
                "Find the secret witches! Each row of beads holds at least one secret "
                "witch. Crossed-out witches can't be secret witches.",
            ),
            illustrations.beads,
            SCENERY,
        ),
        "corner": RuleSection(
            translate("Primers", "Jump and ask"),
            translate(
                "Primers",
                "Your card jumps from the space with the green frame. If your card jumps over "
                "a secret witch, the cauldron roars WAZ! The witch your card lands on doesn't "
                "count. You pick up the card you jumped from.",
            ),
            illustrations.playing_card,
            SCENERY,
        ),
        "question": RuleSection(
            translate("Primers", "An extra question"),
            translate(
                "Primers",
                "Start counts as a space. Land right on Start, and you get "
                "an extra question about one witch.",
            ),
            illustrations.private_question,
            SCENERY,
        ),
        "count": RuleSection(
            translate("Primers", "Clues with numbers"),
            translate(
                "Primers",
                "The number on a row of beads says exactly how many secret witches are in that row.",
            ),
            illustrations.counted_beads,
            SCENERY,
        ),
        "whisper": RuleSection(
            #: The title of a rule.
            translate("Primers", "The whisper"),
            translate(
                "Primers",
                "Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but "
                "you don't hear the answer. Then he says whether he knows both secret witches.",
            ),
            illustrations.whisper,
            SCENERY,
        ),
    }
