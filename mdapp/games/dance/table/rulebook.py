"""The illustrated rules pages of Magic Dance."""

from mdapp.core.phrases import phrase
from mdapp.games.dance.rules.state import Dawn, View
from mdapp.games.dance.table import illustrations
from mdapp.games.dance.table.illustrations import CLIFF, DUSK
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import colour_name, join_list, tr_phrase, translate


def rulebook(view: View | None) -> list[RuleSection]:
    if view and view.dawn:
        return _team_rulebook(view, view.dawn)
    return [
        RuleSection(
            translate("Dance", "The aim"),
            translate(
                "Dance",
                "Be the first to fly all your witches to your cliff. The catch: every witch looks "
                "the same, so you must remember which are yours.",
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
                "Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a "
                "rival's witch past her exit, and she has to go all the way round again. Nobody may pass.",
            ),
            illustrations.moving,
        ),
        _shove_section(),
        RuleSection(
            translate("Dance", "Take off"),
            translate(
                "Dance",
                "If the roll takes a witch beyond your exit, you may fly her to your cliff. She is "
                "revealed. If she is somebody else's, she flies to that player's cliff instead: a gift "
                "that can win the game.",
            ),
            illustrations.takeoff,
            CLIFF,
        ),
        RuleSection(
            translate("Dance", "Peek"),
            translate(
                "Dance",
                "On a 6 you may look at one witch's colour in secret instead of moving. The others see which "
                "witch, but not her colour.",
            ),
            illustrations.peek,
            DUSK,
        ),
        *([_two_player_section()] if view is None or view.options.neutrals else []),
        *([_little_one_section()] if view is None or view.options.little_ones else []),
        *(
            [_dawn_section(), _team_takeoff_section(translate("Dance", "Taking off before dawn"))]
            if view is None
            else []
        ),
        RuleSection(
            translate("Dance", "This edition's rulings"),
            translate(
                "Dance",
                "• A witch who is entering never takes off.\n"
                "• Taking off is never compulsory.\n"
                "• You may peek only once your start area is empty.\n"
                "• You pick which neutral colour comes in.",
            ),
        ),
    ]


def _team_rulebook(view: View, dawn: Dawn) -> list[RuleSection]:
    facts = [
        tr_phrase(phrase("Dance", "The night has %n steps.").fill(dawn.steps)),
        tr_phrase(phrase("Dance", "Each colour has %n witches.").fill(view.goal)),
        *_unmasked_facts(view),
    ]
    moving = translate(
        "Dance",
        "Once your start area is empty, move any witch clockwise by the die. Don't move her past her cliff! "
        "A witch who has just come in can be shoved back to it: that's a short cut.",
    )
    peek = translate(
        "Dance", "On a 6 you may peek at one witch instead of moving. Everybody sees her colour."
    )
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
        translate("Dance", "Roll and enter"),
        translate(
            "Dance",
            "The oldest player starts. Roll the die. While you have a witch in your start area, you must "
            "bring one in: the stone at your arrow is her first step. A 6 gives no second roll.",
        ),
        illustrations.entering,
        DUSK,
    )


def _shove_section() -> RuleSection:
    return RuleSection(
        translate("Dance", "Shove"),
        translate(
            "Dance",
            "Land exactly on another witch, and she shows her colour to all and goes back 7 stones. "
            "If that stone is taken she goes back 7 more, until she finds a free one.",
        ),
        illustrations.shove,
        DUSK,
    )


def _dawn_section() -> RuleSection:
    text = translate(
        "Dance",
        "This way to play is this edition's own. Get all the witches home before the sun rises, and you all "
        "win. Every turn brings the dawn one step nearer. The last step still counts.",
    )
    return RuleSection(translate("Dance", "Before dawn"), text, illustrations.dawn, DUSK)


def _team_takeoff_section(title: str) -> RuleSection:
    text = translate(
        "Dance",
        "Anybody may take off at any cliff that the roll reaches. A witch of that colour is home. Any other "
        "shows her colour and goes back 7 spaces, and the dawn comes 3 more steps nearer.",
    )
    return RuleSection(title, text, illustrations.takeoff, CLIFF)


def _little_one_section() -> RuleSection:
    text = translate(
        "Dance",
        "A little one's witches wear no masks. On the shields before their cliff, nobody else may move them, "
        "but they can still be shoved. Nobody takes off until everybody has had two turns.",
    )
    return RuleSection(translate("Dance", "The little one"), text, illustrations.shields)


def _two_player_section() -> RuleSection:
    text = translate(
        "Dance",
        "Two neutral colours join in, with two witches each. On a 6 you must bring one in while any "
        "waits. You may take off from your own cliff or a neutral one: a witch of that cliff's "
        "colour counts for you, and any other for your opponent.",
    )
    return RuleSection(translate("Dance", "Two players"), text, illustrations.neutral_witches)


def _this_game_section(view: View) -> RuleSection:
    options, facts = view.options, [tr_phrase(phrase("Dance", "%n witches at home win.").fill(view.goal))]
    if options.neutrals:
        colours = join_list(map(colour_name, options.neutrals))
        facts.append(translate("Dance", "The neutral colours are {colours}.").format(colours=colours))
    if options.fog_spaces:
        facts.append(translate("Dance", "The fog hides what the computer does in it. Watch the die!"))
    for colour, count in options.looks.items():
        looks = phrase("Dance", "{colour} has %n private looks at their own witches, which cost no turn.")
        facts.append(tr_phrase(looks.fill(count, colour=colour_name(colour))))
    return RuleSection.for_current_game([*facts, *_unmasked_facts(view)])


def _unmasked_facts(view: View) -> list[str]:
    colours = join_list(map(colour_name, dict.fromkeys(view.options.unmasked)))
    return (
        [translate("Dance", "The witches of {colours} wear no masks.").format(colours=colours)]
        if colours
        else []
    )
