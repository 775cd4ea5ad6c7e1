"""The illustrated rules pages of Waz Baraz."""

from mdapp.core.phrases import phrase
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import illustrations, words
from mdapp.games.waz.table.illustrations import SCENERY
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import tr_phrase, translate


def rulebook(view: View | None) -> list[RuleSection]:
    options = view.options if view else Options()
    sections = [
        RuleSection(
            translate("WazRules", "Find the secret witches"),
            tr_phrase(
                phrase(
                    "WazRules",
                    "The Master picks %n secret witches out of 20. The other players take turns trying to "
                    "find the secret witches. The Master gives clues instead of playing cards.",
                ).fill(options.secrets)
            ),
            illustrations.secret_witches,
            SCENERY,
        ),
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("WazRules", "Play a card"),
            translate(
                "WazRules",
                "Your card's number says how far it jumps from the last card. It asks about "
                "the witches in between. So a 4 jumps from witch 4 to witch 8, and asks "
                "about 5, 6 and 7. Then you pick up the old card.",
            ),
            illustrations.playing_card,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "WAZ or no WAZ"),
            translate(
                "WazRules",
                "If your card jumps over at least one secret witch, the "
                "cauldron roars WAZ! If not, it just bubbles.",
            ),
            illustrations.waz_clue,
            SCENERY,
        ),
        *(_team_sections(options) if options.together else _scoring_sections(options)),
    ]
    if view and view.team:
        return [_together_section(), *sections]
    return [
        *sections,
        RuleSection(translate("WazRules", "Good to know"), _rule_clarifications_text(options)),
    ]


def _scoring_sections(options: Options) -> list[RuleSection]:
    return [
        RuleSection(
            #: The title of a rule.
            translate("WazRules", "Passing Start"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, the Master gets 1 point. If your card "
                "lands right on Start, you get an extra question about one witch. Everybody "
                "hears the question, but only you see the answer.",
            ),
            illustrations.private_question,
            SCENERY,
        ),
        RuleSection(
            #: The title of a rule.
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "You can guess once per turn, any time before the next player plays a card. Pick all the "
                "secret witches. If you're right, you get 5 points and a new round begins. If not, the "
                "Master gets 2 points, and doesn't say which witch was wrong.",
            ),
            illustrations.guess,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "How to win"),
            tr_phrase(
                phrase(
                    "WazRules",
                    "Your cone moves round the circle as you score. The first player to get %n points wins.",
                ).fill(options.track)
            ),
            illustrations.score_track,
            SCENERY,
        ),
    ]


def _together_section() -> RuleSection:
    return RuleSection(
        translate("WazSetup", "All against Old Baraz"),
        translate(
            "WazRules",
            "Old Baraz is the Master, and you're all one team. You share one cone, and win or lose "
            "together. Talk it over! This way to play isn't in the printed rules.",
        ),
        illustrations.race,
        SCENERY,
    )


def _team_sections(options: Options) -> list[RuleSection]:
    return [
        RuleSection(
            translate("WazRules", "Passing Start"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, Old Baraz gets 1 point. If "
                "your card lands right on Start, you get an extra question about one "
                "witch. Everybody sees the answer.",
            ),
            illustrations.private_question,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "You get one guess per turn. Pick all the secret witches. If you're right, the team gets "
                "5 points, and Old Baraz picks new witches. If not, he gets 2 points.",
            ),
            illustrations.guess,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "How to win"),
            tr_phrase(
                phrase(
                    "WazRules",
                    "The flag is at %n points. If your team's cone gets there "
                    "before Old Baraz does, you all win.",
                ).fill(options.track)
            ),
            illustrations.race,
            SCENERY,
        ),
    ]


def _this_game_section(view: View) -> RuleSection:
    options = view.options
    cards = phrase("WazRules", "Everybody but the Master holds %n cards.")
    facts = [tr_phrase(cards.fill(options.cards_per_player(len(view.hands))))]
    if view.team:
        return RuleSection.for_current_game([*words.level_facts(options, len(view.hands)), *facts])
    if view.little_ones:
        facts += [
            translate(
                "WazRules",
                "A little one's cone has a star. Little ones get 1 point whenever their card gets a WAZ.",
            ),
            translate("WazRules", "A little one can't win until everybody else has had two turns."),
        ]
    if options.permanent_master:
        facts.append(
            translate("WazRules", "Old Baraz is the Master for the whole game. Beat him to the flag!")
        )
    if options.counting:
        facts.append(
            translate("WazRules", "Each clue says exactly how many secret witches the card jumped over.")
        )
    if options.patience:
        rule = translate("WazSetup", "After a wrong guess, you can't guess until a card reaches Start.")
        facts.append(rule)
    if options.notebook:
        rule = translate("WazSetup", "Every clue stays on the table, and you can mark the witches.")
        facts.append(rule)
    else:
        facts.append(
            translate("WazRules", "Only the latest clue stays on the table, so remember the others!")
        )
    return RuleSection.for_current_game(facts)


def _rule_clarifications_text(options: Options) -> str:
    rulings = (
        translate("WazRules", "The witches go clockwise from 1 to 20."),
        translate(
            "WazRules",
            "The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.",
        ),
        translate("WazRules", "Everybody can see your cards, under your name."),
        translate("WazRules", "The answer to an extra question is yes or no."),
        translate(
            "WazRules",
            "You can guess before or after you play your card. If you guess "
            "first and you're wrong, you still play your card.",
        ),
        translate(
            "WazRules",
            "Whoever guesses right is the new Master, and gives their cards to the "
            "old Master. The next player's card jumps from Start.",
        )
        if not options.permanent_master
        else translate("WazRules", "After a right guess, the next card jumps from Start."),
    )
    return "\n".join(f"• {ruling}" for ruling in rulings)
