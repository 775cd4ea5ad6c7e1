"""Asks the table whether a move may be taken back."""

from mdapp.app.modes.mode import Mode
from mdapp.app.widgets import dialogs
from mdapp.core import take_back
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_widget

AVATAR_SIZE = 72


def ask_to_take_back(mode: Mode) -> None:
    """Take a harmless move back at once. Ask about any other, or say why it has to stay."""
    match, index = mode.match, take_back.last_choice(mode.match)
    if match.can_undo:
        mode.controller.undo()
    elif (refusal := take_back.why_not(match)) or index is None:
        dialogs.show_message(mode.frame, tr_phrase(refusal or take_back.NO_MOVE))
    else:
        seat = match.seats[match.history[index].seat]
        question = translate("Table", "Take back your last move, {name}?")
        if match.has_onlookers:
            question = translate("Table", "Can {name} take back that move? Everybody has to agree.")
        price = translate("Table", "The game still counts, but it won't earn any stars.")
        words = [question.format(name=display_name(seat)), *([] if match.metadata.taken_back else [price])]
        agree = PromptAction(translate("Table", "Take it back"), mode.controller.undo)
        dialogs.confirm(mode.frame, "\n\n".join(words), agree, avatar_widget(seat, AVATAR_SIZE))
