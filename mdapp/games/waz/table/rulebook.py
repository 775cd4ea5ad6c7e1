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
            translate("WazRules", "Find the Master's witches"),
            translate(
                "WazRules",
                "The Master secretly chooses {count} of the twenty witches. The others take turns to work "
                "out which. The Master has no turns: he only answers.",
            ).format(count=options.secrets),
            illustrations.secret_witches,
            SCENERY,
        ),
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("WazRules", "Play a card"),
            translate(
                "WazRules",
                "Your card is laid that many spaces on from the marker, the card played last. It asks about "
                "the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the "
                "old marker into your hand.",
            ),
            illustrations.playing_card,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "WAZ, or silence"),
            translate(
                "WazRules",
                "If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only "
                "bubbles.",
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
        RuleSection(translate("WazRules", "This edition's rulings"), _rule_clarifications_text(options)),
    ]


def _scoring_sections(options: Options) -> list[RuleSection]:
    return [
        RuleSection(
            translate("WazRules", "The start card"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly "
                "on it, you may also ask about any one witch. Everybody hears which, but only you see "
                "the answer.",
            ),
            illustrations.private_question,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "Once in your turn, before your card or until the next player moves, you may name all the "
                "chosen witches. If you are right, you score 5 points and a new round begins. If not, the "
                "Master scores 2, and nobody learns which part was wrong.",
            ),
            illustrations.guess,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Winning"),
            translate(
                "WazRules",
                "The cones count points round the circle. The first to reach {count} wins at once.",
            ).format(count=options.track),
            illustrations.score_track,
            SCENERY,
        ),
    ]


def _together_section() -> RuleSection:
    return RuleSection(
        translate("WazSetup", "All against Old Baraz"),
        translate(
            "WazRules",
            "This way to play is this edition's own, and isn't in the printed rules. Old Baraz is the "
            "Master. You share one cone, and win or lose together. Talk it over!",
        ),
        illustrations.race,
        SCENERY,
    )


def _team_sections(options: Options) -> list[RuleSection]:
    return [
        RuleSection(
            translate("WazRules", "The start card"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, Old Baraz scores 1 point. If yours lands exactly "
                "on it, you may also ask about any one witch. Everybody sees the answer.",
            ),
            illustrations.private_question,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "Once in your turn, you may guess all the secret witches. If you're right, the team scores 5 "
                "points and Old Baraz hides new witches. If not, he scores 2.",
            ),
            illustrations.guess,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Winning"),
            translate(
                "WazRules",
                "The flag stands at {count}. If your cone gets there before Old Baraz's, you all win.",
            ).format(count=options.track),
            illustrations.race,
            SCENERY,
        ),
    ]


def _this_game_section(view: View) -> RuleSection:
    options = view.options
    cards = phrase("WazRules", "Each player but the Master holds %n cards.")
    facts = [tr_phrase(cards.fill(options.cards_per_player(len(view.hands))))]
    if view.team:
        return RuleSection.for_current_game([*words.level_facts(options, len(view.hands)), *facts])
    if view.little_ones:
        facts += [
            translate(
                "WazRules",
                "A little one's cone has a star. It moves 1 point for each WAZ that their card gets.",
            ),
            translate("WazRules", "A little one can't win until everybody else has had two turns."),
        ]
    if options.permanent_master:
        facts.append(translate("WazRules", "Old Baraz stays the Master all game. Beat him to the finish!"))
    if options.counting:
        facts.append(translate("WazRules", "Each clue says exactly how many secret witches it holds."))
    if options.patience:
        rule = translate("WazSetup", "After a wrong guess, you may not guess again until the next lap.")
        facts.append(rule)
    if options.notebook:
        rule = translate("WazSetup", "The round's answers are drawn on the circle, and you can mark cards.")
        facts.append(rule)
    else:
        facts.append(translate("WazRules", "Remember well: only the latest answer stays on the table."))
    return RuleSection.for_current_game(facts)


def _rule_clarifications_text(options: Options) -> str:
    rulings = (
        translate("WazRules", "The witches lie clockwise in the order of their numbers."),
        translate(
            "WazRules",
            "There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.",
        ),
        translate("WazRules", "Hands are open: everybody's cards are under their name."),
        translate("WazRules", "The witch of a private question is named aloud, and the answer is yes or no."),
        translate(
            "WazRules",
            "You may guess before your card or after it. After a wrong guess before it, you still play.",
        ),
        translate(
            "WazRules",
            "Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes "
            "back to Start, and the player on his left begins.",
        )
        if not options.permanent_master
        else translate("WazRules", "After a right guess, the marker goes back to Start."),
    )
    return "\n".join(f"• {ruling}" for ruling in rulings)
