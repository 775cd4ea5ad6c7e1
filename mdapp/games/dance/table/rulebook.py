"""The illustrated rules pages of Magic Dance."""

from mdapp.core.phrases import phrase
from mdapp.games.dance.rules.state import Dawn, View
from mdapp.games.dance.table import illustrations
from mdapp.games.dance.table.illustrations import CLIFF, DUSK
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.punctuation import labelled
from mdapp.ui.i18n.text import colour_name, join_list, tr_phrase, translate


def rulebook(view: View | None) -> list[RuleSection]:
    if view and view.dawn:
        return _team_rulebook(view, view.dawn)
    return [
        RuleSection(
            translate("Dance", "How to win"),
            translate(
                "Dance",
                "Be the first to get all your witches to your cliff. But every witch looks "
                "the same, so you have to remember which are yours!",
            ),
            illustrations.goal,
            CLIFF,
        ),
        *([_this_game_section(view)] if view else []),
        _entering_section(),
        RuleSection(
            translate("Dance", "Move any witch"),
            translate(
                "Dance",
                "Once all your witches are in, roll the die and move any witch clockwise. She "
                "doesn't have to be yours. Move a rival's witch past her cliff, and she has to go "
                "all the way round again. You can't skip your turn.",
            ),
            illustrations.moving,
        ),
        _shove_section(),
        RuleSection(
            translate("Dance", "Take off"),
            translate(
                "Dance",
                "If your roll would take a witch past the brown arrow at your cliff, you can take off "
                "with her. She shows her colour. If she belongs to another player, she goes to that "
                "player's cliff instead. Your gift could win that player the game!",
            ),
            illustrations.takeoff,
            CLIFF,
        ),
        RuleSection(
            translate("Dance", "Peek"),
            translate(
                "Dance",
                "On a 6, you can peek at a witch's colour instead of moving. The other "
                "players see which witch you pick, but not her colour.",
            ),
            illustrations.peek,
            DUSK,
        ),
        *([_two_player_section()] if view is None or view.options.neutrals else []),
        *([_little_one_section()] if view is None or view.options.little_ones else []),
        *(
            [_dawn_section(), _team_takeoff_section(translate("Dance", "Taking off as a team"))]
            if view is None
            else []
        ),
        RuleSection(
            translate("Dance", "Good to know"),
            translate(
                "Dance",
                "• A witch can't take off on the move that brings her in.\n"
                "• You never have to take off.\n"
                "• You can only peek once all your witches are in.\n"
                "• You pick which neutral colour comes in.",
            ),
        ),
    ]


def _team_rulebook(view: View, dawn: Dawn) -> list[RuleSection]:
    facts = [
        tr_phrase(phrase("Dance", "Dawn is %n steps away at the start.").fill(dawn.steps)),
        tr_phrase(phrase("Dance", "Each colour has %n witches.").fill(view.goal)),
        *_unmasked_facts(view),
    ]
    moving = translate(
        "Dance",
        "Once all your witches are in, roll the die and move any witch clockwise. "
        "Don't move her past her cliff! Here's a shortcut: shove a witch who has just "
        "come in, and she goes back towards her cliff.",
    )
    peek = translate("Dance", "On a 6, you can peek at a witch instead of moving. Everybody sees her colour.")
    return [
        _dawn_section(),
        RuleSection.for_current_game(facts),
        _entering_section(),
        _shove_section(),
        RuleSection(translate("Dance", "Move any witch"), moving, illustrations.moving),
        _team_takeoff_section(translate("Dance", "Take off")),
        RuleSection(translate("Dance", "Peek"), peek, illustrations.peek, DUSK),
    ]


def _entering_section() -> RuleSection:
    return RuleSection(
        translate("Dance", "Bring your witches in"),
        translate(
            "Dance",
            "Roll the die. If any of your witches are waiting, you have to bring one in. Start counting "
            "on the space at your coloured arrow. A 6 doesn't give you another roll.",
        ),
        illustrations.entering,
        DUSK,
    )


def _shove_section() -> RuleSection:
    return RuleSection(
        #: The title of a rule.
        translate("Dance", "Shove"),
        translate(
            "Dance",
            "Land on another witch to shove her. She shows everybody her colour and "
            "goes back 7 spaces. If that space is taken, she keeps going back 7 "
            "spaces until she lands on a free space.",
        ),
        illustrations.shove,
        DUSK,
    )


def _dawn_section() -> RuleSection:
    text = translate(
        "Dance",
        "Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. "
        "You can still win on the last step. This way to play isn't in the printed rules.",
    )
    #: The name of the way to play as a team.
    return RuleSection(translate("Dance", "Before dawn"), text, illustrations.dawn, DUSK)


def _team_takeoff_section(title: str) -> RuleSection:
    text = translate(
        "Dance",
        "Anybody can take off at any cliff they can reach. If the witch matches "
        "the cliff, she's home. If not, she shows her colour and goes back 7 "
        "spaces. Dawn comes 3 extra steps closer, too.",
    )
    return RuleSection(title, text, illustrations.takeoff, CLIFF)


def _little_one_section() -> RuleSection:
    text = translate(
        "Dance",
        "A little one's witches wear no masks. When one of these witches is on a "
        "shield, only the little one can move her. She can still be shoved. Nobody "
        "can take off until everybody has had two turns.",
    )
    return RuleSection(translate("Dance", "The little one"), text, illustrations.shields)


def _two_player_section() -> RuleSection:
    text = translate(
        "Dance",
        "Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch "
        "if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches "
        "the cliff, she counts for you. If not, she counts for your rival.",
    )
    #: The title of a rule.
    return RuleSection(translate("Dance", "Two players"), text, illustrations.neutral_witches)


def _this_game_section(view: View) -> RuleSection:
    options, facts = view.options, [tr_phrase(phrase("Dance", "Get %n witches home to win.").fill(view.goal))]
    if options.neutrals:
        colours = join_list(map(colour_name, options.neutrals))
        facts.append(translate("Dance", "Neutral colours: {colours}").format(colours=colours))
    if options.fog_spaces:
        facts.append(translate("Dance", "You can't see the computer's moves in the fog. Watch the die!"))
    for colour, count in options.looks.items():
        looks = phrase(
            "Dance",
            "You get %n reminders that show which witches are yours. A reminder doesn't use up your turn.",
        )
        facts.append(labelled(colour_name(colour), tr_phrase(looks.fill(count))))
    return RuleSection.for_current_game([*facts, *_unmasked_facts(view)])


def _unmasked_facts(view: View) -> list[str]:
    colours = join_list(map(colour_name, dict.fromkeys(view.options.unmasked)))
    #: The colours whose witches can always be told apart.
    return (
        [translate("Dance", "These witches wear no masks: {colours}").format(colours=colours)]
        if colours
        else []
    )
