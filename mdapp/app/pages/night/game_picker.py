"""Asks for a game of the night: which one, how it is played, and how hard if it is co-operative."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mdapp.app.night_controller import deal, variants_for
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.card_question import ask_with_cards
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.stars import star_row
from mdapp.core.phrases import phrase
from mdapp.core.questions import TOGETHER
from mdapp.core.seats import Seats
from mdapp.core.together import DIFFICULTY, DIFFICULTY_NAMES
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.night import MAX_NIGHT_GAMES, NightGame
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.text import minutes_text, tr_phrase, translate
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.tile import Tile

PICTURE_SIZE = 112, 64

Picked = Callable[[NightGame], object]


def minutes_of(game: NightGame, seats: Seats) -> int:
    game, _, seats = deal(game, seats)
    return load_game_ui(GAMES[game.game]).setup.rounded_minutes(seats, game.variant, {TOGETHER: game.level})


def variant_text(game: NightGame, variant: Variant) -> str:
    return f"{variant.title} · {tr_phrase(DIFFICULTY_NAMES[game.level])}" if game.level else variant.title


def game_tile(key: str, act: Callable[[], object]) -> Tile:
    picture = load_game_ui(GAMES[key]).setup.variants()[0].picture
    return _picture_tile(picture, Label(tr_phrase(GAMES[key].title), "strong", centred=True), act=act)


def has_room(parent: QWidget, count: int) -> bool:
    """Return whether a night of so many games can have one more, and say so if it can't."""
    if count >= MAX_NIGHT_GAMES:
        words = phrase("Night", "A game night can have up to %n games.").fill(MAX_NIGHT_GAMES)
        dialogs.show_message(parent, tr_phrase(words))
    return count < MAX_NIGHT_GAMES


def ask_game(parent: QWidget, seats: Seats, then: Picked) -> None:
    fitting = (key for key, game in GAMES.items() if len(seats) <= game.seat_counts[-1])
    answers: list[Answer] = [
        (game_tile(key, tuple), partial(ask_variant, parent, key, seats, then)) for key in fitting
    ]
    #: Asks which game to add to the night.
    ask_with_cards(parent, translate("Night", "Which game?"), answers, 0)


def ask_variant(parent: QWidget, key: str, seats: Seats, then: Picked) -> None:
    answers: list[Answer] = []
    for variant in variants_for(key, len(seats)):
        game = NightGame(game=key, variant=variant.key)
        is_together = variant.key == TOGETHER
        #: Everybody wins or loses together.
        facts = [translate("Night", "Team game")] if is_together else []
        length = Label("\n".join([*facts, minutes_text(minutes_of(game, seats))]), "quip", centred=True)
        tile = _picture_tile(variant.picture, Label(variant.title, "strong", centred=True), length, act=tuple)
        #: The way is a way to play it, such as "Classic".
        name = translate("Night", "Add {game}: {way}")
        tile.setAccessibleName(name.format(game=tr_phrase(GAMES[key].title), way=variant.title))
        answers.append(
            (tile, partial(_ask_level, parent, game, then) if is_together else partial(then, game))
        )
    ask_with_cards(parent, translate("Setup", "How do you want to play?"), answers, 0)


def _ask_level(parent: QWidget, game: NightGame, then: Picked) -> None:
    answers: list[Answer] = []
    for count, (level, name) in enumerate(DIFFICULTY_NAMES.items(), 1):
        tile = Tile(star_row(count, 36), Label(tr_phrase(name), "strong", centred=True), act=tuple)
        answers.append((tile, partial(then, game.model_copy(update={"level": level}))))
    ask_with_cards(parent, tr_phrase(DIFFICULTY.label), answers, 0)


def _picture_tile(picture: str, *labels: Label, act: Callable[[], object]) -> Tile:
    return Tile(
        Illustration.from_backdrop(picture, *PICTURE_SIZE), *labels, act=act, width=PICTURE_SIZE[0] + 26
    )
