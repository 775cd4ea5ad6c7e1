"""Sitting down, and the ways to play."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.modes.lesson.mode import LessonMode
from mdapp.app.setup_answers import HINTS, PLAYERS, STARTER, VARIANT
from mdapp.app.widgets import lineup
from mdapp.app.widgets.seat_cards import EmptySeatCard, SeatCard
from mdapp.core.match import Match
from mdapp.core.questions import PRINTED, Draft
from mdapp.core.seats import MAX_SEATS, Avatar, Boost, Colour, Level, Seat
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.records import format_record, parse_record
from mdapp.ui.style import art
from mdapp.ui.widgets.button import Button
from tests.hands import Keys
from tests.inspection import clipped

Key = Qt.Key
SEAT_CARDS = SeatCard | EmptySeatCard
FAMILY = tuple(
    Seat(name=name, colour=colour) for name, colour in zip(("Ada", "Bo", "Cy"), Colour, strict=False)
)


def test_a_first_launch_leads_to_the_lesson_in_two_clicks(player):
    player.click("Waz Baraz")
    player.click("Learn to play")
    assert isinstance(player.mode, LessonMode)


def test_a_first_launch_asks_who_plays_and_the_next_needs_three_presses_to_a_move(launch):
    player = launch()
    for text in ("Magic Dance", "Short game"):
        player.click(text)
    assert (player.seated, player.page.start_button.isEnabled()) == ([], False)
    player.click("Add a player")
    assert {"What's your name?", "Or just pick an avatar, and we'll call you Dragon."} <= set(player.words())
    QTest.keyClicks(player.window.focusWidget(), "Ada")
    for text in ("That's me!", "Add a player", "Fairy", "That's me!", "Start the game"):
        player.click(text)
    assert [seat.name for seat in player.household.players.active] == ["Ada", "Fairy"]
    player.quit()
    player = launch()
    for text in ("Magic Dance", "Start the game", "Roll"):
        player.settle().click(text)
    assert ({seat.name for seat in player.match.seats}, bool(player.match.moves)) == ({"Ada", "Fairy"}, True)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("dance", {"witches": 2, "long_reveal": True}),
        ("waz", {"secrets": 3, "notebook": True}),
        ("magnets", {"fair_finish": True, "length": 0.85}),
    ],
)
def test_the_printed_games_card_turns_the_house_rules_off(launch, game, rules):
    player = launch(players=FAMILY, choices={game: rules | {HINTS: True, STARTER: FAMILY[1].colour.value}})
    player.go(routes.Setup(GAMES[game]))
    assert {"House rules (3)", "House rules are on. Press here to turn them off."} <= set(player.words())
    player.click("Classic")
    assert player.page.house_rules_button.text() == "House rules"
    match = player.start().match
    assert (match.options.as_json(), match.metadata.hints, match.seats[0].name) == ({}, False, "Bo")


@pytest.mark.parametrize("size", [(800, 480), (1280, 800), (1920, 1080)], ids=str)
@pytest.mark.parametrize("route", [*map(routes.Setup, GAMES.values()), routes.NightPlan()])
def test_with_fifty_players_and_long_names_the_whole_book_is_in_view(launch, size, route):
    player = launch(size=size)
    crowd = [Seat(name=f"Wolfeschlegelsteinha{number:02}", colour=Colour.RED) for number in range(50)]
    player.move_in(crowd)
    player.go(route).lay_out()
    assert (player.page.book.body.verticalScrollBar().maximum(), clipped(player.window)) == (0, [])
    widths = [card.width() for card in player.page.findChildren(Button) if isinstance(card, SEAT_CARDS)]
    assert (len(widths), max(widths) - min(widths) <= 1) == (MAX_SEATS, True)
    for text in ("More", "Wolfeschlegelsteinha49", "Done"):
        player.click(text)
    assert (player.sheet, player.seated[-1]) == (None, "Wolfeschlegelsteinha49")


def test_a_player_is_renamed_from_their_card(launch):
    player = launch(players=FAMILY[:2])
    for text in ("Magic Dance", "Edit Ada", "Rename"):
        player.click(text)
    QTest.keyClicks(player.window.focusWidget(), "Zoe")
    player.key(Key.Key_Return)
    assert player.seated == [seat.name for seat in player.household.players.active] == ["Zoe", "Bo"]


def test_bringing_a_player_back_never_gives_two_players_one_name(player):
    old = player.model.save_player(FAMILY[0])
    player.model.sync(lambda household: household.players.remove(old))
    for name in ("ada", "Ada 2"):
        player.model.save_player(Seat(name=name, colour=Colour.PINK))
    for text in ("Magic Dance", "New player"):
        player.click(text)
    QTest.keyClicks(player.sheet.name_edit, "Ada")
    player.click("Bring back Ada")
    assert player.seated == ["ada", "Ada 2", "Ada 3"]
    assert player.household.players.find(old).name == "Ada 3"


def test_the_order_of_sitting_down_is_the_order_of_play(launch):
    player = launch(players=FAMILY, choices={"dance": {"starter": "red"}})
    for text in ("Magic Dance", "Play without Ada", "Play without Bo", "Bo", "Ada", "Start the game"):
        player.click(text)
    assert [(seat.name, seat.colour) for seat in player.match.seats] == [
        (seat.name, seat.colour) for seat in FAMILY[::-1]
    ]


def test_set_up_works_by_keys_and_is_remembered(launch):
    player = launch()
    player.key(Key.Key_Return)
    Keys(player).button("New player")
    QTest.keyClicks(player.window.focusWidget(), "Ada")
    for text in ("Fairy", "That's me!"):
        Keys(player).button(text)
    player.lay_out()
    assert player.window.focusWidget().accessibleName() == "New player"
    for text in ("Computer", "Edit Soot", "Hard"):
        Keys(player).button(text)
    Keys(player).button("Start the game")
    seats = {seat.name: (seat.face, seat.bot) for seat in player.match.seats}
    assert seats == {"Ada": (Avatar.FAIRY, None), "Soot": (None, Level.HARD)}
    player.quit()
    player = launch()
    player.click("Waz Baraz")
    assert player.seated == ["Ada", "Soot"]


def test_a_favourite_colour_is_taken_from_a_computer_but_not_from_a_person(launch):
    player = launch(players=(FAMILY[0], Seat(name="", colour=Colour.RED, bot=Level.EASY)))
    player.click("Magic Dance")
    player.introduce("Bo", "Red")
    player.introduce("Cy", "Blue")
    seats = [(seat.name, seat.colour) for seat in player.page.seating.seats]
    assert seats == [("Ada", "blue"), ("Soot", "yellow"), ("Bo", "red"), ("Cy", "green")]


def test_a_way_for_another_number_changes_the_table_and_gives_it_back(launch):
    player = launch(players=FAMILY[:2])
    player.click("Magnetic Chess")
    player.click("Solo")
    assert player.seated == ["Ada"]
    player.click("Against the clock")
    assert player.seated == ["Ada", "Bo"]
    player.go(routes.Setup(GAMES["waz"]))
    assert [key for key, card in player.page.variant_cards.items() if card.isChecked()] == ["together"]
    player.click("Classic")
    player.click("Start the game")
    assert (sorted(seat.name for seat in player.match.seats), player.match.options.as_json()) == (
        ["Ada", "Bo", "Soot"],
        {},
    )


def test_nobody_starts_a_game_at_an_empty_table(launch):
    player = launch(players=FAMILY[:2])
    for text in ("Magic Dance", "Play without Ada", "Play without Bo"):
        player.click(text)
    assert (player.seated, player.page.start_button.isEnabled()) == ([], False)


@pytest.mark.parametrize("game", GAMES)
def test_every_way_can_be_played_by_every_number_that_it_names_and_a_short_one_is_shorter(qapp, game):
    setup = load_game_ui(GAMES[game]).setup
    helped = Seat(name="Ada", colour=Colour.RED, help=Boost(head_start=3, memory=True))
    for count in GAMES[game].seat_counts:
        seats, minutes = lineup.fit_to_player_count((helped,), range(count, count + 1)), {}
        for way in (way for way in setup.variants() if count in way.players):
            table = setup.seats_and_options(seats, way.key)
            assert not Match(GAMES[game], *table).is_over
            minutes[way.key] = setup.estimate_minutes(*table)
        assert minutes
        assert minutes.get("short", 0) < max(minutes.values())


def drafts(game):
    """Each variant for each number of players, one of whom has help with memory."""
    helped = Seat(name="Ada", colour=Colour.RED, help=Boost(memory=True))
    for variant in load_game_ui(game).setup.variants():
        for count in variant.players:
            yield Draft(lineup.fit_to_player_count((helped,), range(count, count + 1)), variant.key, {})


@pytest.mark.parametrize("key", GAMES)
def test_every_answer_on_offer_gives_another_game_that_can_be_saved_and_opened(qapp, key):
    game, setup, matter = GAMES[key], load_game_ui(GAMES[key]).setup, {}
    plain = [Draft(lineup.fit_to_player_count((), range(3, 4)), PRINTED, {})]
    for draft in (*drafts(game), *plain):
        choices = setup.choices(draft)
        keys = [*(choice.key for choice in choices), VARIANT, PLAYERS, STARTER, HINTS]
        assert len(set(keys)) == len(keys)
        for choice in choices:
            assert not choice.picture or art.view_box(choice.picture).isValid()
            records = [
                format_record(
                    Match(game, *setup.seats_and_options(draft.seats, draft.variant, {choice.key: value}))
                )
                for value in [value for _, value in choice.answers] or [False, True]
            ]
            assert [format_record(parse_record(record, GAMES)) for record in records] == records
            # A person's help may switch a house rule on, so that its question matters only at another table.
            matter[choice.key] = matter.get(choice.key) or len(set(records)) == len(records)
    assert [key for key, matters in matter.items() if not matters] == []


@pytest.mark.parametrize("key", GAMES)
def test_the_default_answers_give_the_printed_game(qapp, key):
    for count in GAMES[key].players:
        seats = lineup.fit_to_player_count((), range(count, count + 1))
        _, options = load_game_ui(GAMES[key]).setup.seats_and_options(seats, PRINTED)
        assert options.as_json() == GAMES[key].load_rules().default_options(seats).as_json()


@pytest.mark.parametrize("key", GAMES)
def test_answers_that_are_amounts_run_from_the_least_to_the_most(qapp, key):
    for draft in drafts(GAMES[key]):
        for choice in load_game_ui(GAMES[key]).setup.choices(draft):
            shown = [int(number) for label, _ in choice.answers for number in re.findall(r"^\d+", label)]
            values = [value for _, value in choice.answers if value and isinstance(value, int | float)]
            assert (shown, values) == (sorted(shown), sorted(values))


@pytest.mark.parametrize(
    ("game", "variant", "shown"),
    [
        ("dance", "printed", {"looks": "4 reminders", "witches": "4 (classic)"}),
        ("magnets", "timed", {"seconds": "5 min", "turn_seconds": "15 s", "length": "Standard"}),
        ("waz", "printed", {"track": "21 points"}),
    ],
)
def test_a_question_starts_at_its_default_wherever_that_stands(qapp, game, variant, shown):
    draft = next(draft for draft in drafts(GAMES[game]) if draft.variant == variant)
    choices = {choice.key: choice for choice in load_game_ui(GAMES[game]).setup.choices(draft)}
    for key, label in shown.items():
        assert choices[key].answer_in({}) == dict(choices[key].answers)[label]


@pytest.mark.parametrize(("game", "word"), [("dance", "witch"), ("magnets", "magnet"), ("waz", "clue")])
def test_the_note_on_hints_is_about_this_game(launch, game, word):
    player = launch(players=FAMILY).go(routes.Setup(GAMES[game]))
    player.click("House rules")
    assert word in next(text for text in player.words() if text.startswith("A hint"))


@pytest.mark.parametrize("key", GAMES)
def test_no_declaration_lies_inside_a_type_where_nothing_would_find_it(key):
    for field in GAMES[key].load_rules().options_type.model_fields.values():
        assert not re.search(r"(Question|SinceFormat)\(", repr(field.annotation))


@pytest.mark.parametrize(
    ("game", "remembered", "options"),
    [
        (
            "dance",
            {"witches": 2, "long_reveal": True, "neutral_0": "pink", "neutral_1": "green"},
            {"neutrals": ["pink", "green"], "witches": 2, "reveal_seconds": 4},
        ),
        ("dance", {"way": "short", "witches": None}, {"neutrals": ["red", "green"], "witches": 2}),
        (
            "magnets",
            {"way": "timed", "seconds": 120, "turn_seconds": "brisk", "length": 0.85, "shape": "oval"},
            {"string_mm": 204, "seconds": 120, "turn_seconds": 6, "shape": "oval"},
        ),
        ("magnets", {"seconds": 300, "fair_finish": True, "shape": [], "lens": "yes"}, {}),
        (
            "waz",
            {"way": "short", "secrets": 3, "track": 15, "notebook": True},
            {"secrets": 3, "track": 10, "notebook": True, "permanent_master": True, "hand_size": 5},
        ),
    ],
)
def test_the_answers_that_a_release_remembered_keep_their_effect(launch, game, remembered, options):
    player = launch(players=FAMILY[:2], choices={game: remembered}).go(routes.Setup(GAMES[game]))
    player.click("Start the game")
    assert player.match.options.as_json() == options
