"""What a listener can ask to hear: where the game stands."""

from mdapp.core.events import seen_by
from mdapp.ui.controller.controller import TableController
from mdapp.ui.i18n.text import name_of
from mdapp.ui.speech.narrator import Kind


def say_again(table: TableController, preface: str = "") -> None:
    """The latest move and the prompt. A move that is still being shown is not given away.

    A `preface` is the owl's, which is all that the room needs to hear with the prompt.
    """
    presenter, history = table.presenter, table.match.history
    shown = history[:-1] if table.is_showing else history
    moves = (seen_by(None, played.events) for played in reversed(shown))
    events = next((events for events in moves if any(map(presenter.narrate_again, events))), ())
    prompt = [preface, table.frame.prompt.sentence.text()]
    told = [*map(presenter.narrate_again, events), *prompt]
    aloud = [presenter.narrate_aloud(event, is_again=True) for event in events if not preface]
    aloud += [] if table.privacy.is_on else prompt
    table.scene.services.narrator.announce(
        " ".join(filter(None, told)), " ".join(filter(None, aloud)), Kind.ANSWER
    )


def say_scores(table: TableController) -> None:
    """As the panel shows them."""
    cards = table.frame.panel.cards
    table.scene.services.narrator.announce(
        " ".join(f"{name_of(each.token.seat)}: {each.standing.summary}." for each in cards), kind=Kind.ANSWER
    )
