"""People who pair up, arrive and leave."""

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.widgets import lineup
from mdapp.app.widgets.podium import Podium
from mdapp.app.widgets.seat_cards import EmptySeatCard
from mdapp.core.seats import Avatar, Boost, Colour, Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import Peek
from mdapp.storage.records import format_record, parse_record
from mdapp.ui.i18n.text import join_list, whole_name
from mdapp.ui.widgets.tile import Tile
from tests.games.waz.table import alone, round_with
from tests.matches import dance_position, match_of, played_out, players_in, tallies_in
from tests.sofa import Sofa

NAMES = ["Mia", "Leo", "Mum", "Dad", "Gran", "Kit"]
FAMILY = MIA, LEO, MUM, DAD, GRAN, KIT = tuple(
    Seat(name=name, colour=colour, face=face, member=name.lower())
    for name, colour, face in zip(NAMES, Colour, Avatar, strict=False)
)
RUSTY = Seat(name="Rusty", colour=Colour.RED, bot=Level.EASY)
SOOT = Seat(name="Soot", colour=Colour.YELLOW, bot=Level.EASY)


@pytest.fixture
def family(player):
    for each in FAMILY:
        player.model.save_player(each)
    return player


def pair(one, other):
    return one.held_by(one, other)


def names(seats):
    return [whole_name(seat) for seat in seats]


def press(player, *texts):
    for text in texts:
        player.click(text)


def offered(player):
    player.lay_out()
    tiles = (tile.accessibleName() for tile in player.sheet.findChildren(Tile) if tile.isVisible())
    return [name for name in tiles if name in NAMES]


def dance(*seats):
    return match_of("dance", [seat.as_json() for seat in seats])


def near_the_end(*seats):
    """A game that the first of these seats wins with the next move, and that move."""
    games = (played_out("dance", len(seats), seed, Level.EASY) for seed in range(99))
    whole = next(each for each in games if each.winners == (0,) and each.history[-1].seat == 0)
    table = tuple(old.held_by(*new.players) for old, new in zip(whole.seats, seats, strict=True))
    return whole.fork(-1, seats=table), whole.moves[-1]


def test_a_pair_is_made_in_set_up_and_both_get_the_result_after_a_restart(family, launch, data_folder):
    family.go(routes.Setup(GAMES["dance"], (MIA, LEO, MUM)))
    press(family, "Share a colour", "Dad", "Done")
    assert "Dad" not in family.words()
    family.start().settle().click("Roll")
    family.quit()
    player = launch()
    player.click("Continue Magic Dance")
    assert sorted(names(player.settle().match.seats)) == ["Leo", "Mia & Dad", "Mum"]
    player.play_to_the_end()
    tallies = tallies_in(data_folder)
    assert (tallies["Dad"], tallies["Dad"][1], tallies["Gran"]) == (tallies["Mia"], 1, (0, 0))
    assert player.household.players.knows(DAD, "dance")
    player.click("Play again")
    assert "Mia & Dad" in names(player.match.seats)
    assert names(player.go(routes.Setup(GAMES["waz"])).page.seating.seats) == ["Mia & Dad", "Leo", "Mum"]


@pytest.mark.parametrize(
    ("seats", "presses", "table"),
    [
        ((MIA, LEO, MUM), ["Mum"], ["Mia & Mum", "Leo"]),
        ((MIA, LEO), ["Leo"], ["Mia & Leo", "Soot"]),
        ((MIA, LEO, MUM), ["Edit Leo", "Remove Leo"], ["Mia", "Mum"]),
        ((MIA, LEO), ["Swap player", "Kit"], ["Kit", "Leo"]),
        ((MIA, LEO), ["Add a player", "Gran", "Computer"], ["Mia", "Leo", "Gran", "Rusty"]),
        ((pair(MIA, DAD), LEO), ["Remove Mia"], ["Dad", "Leo"]),
        ((pair(MIA, DAD), LEO), ["Add a player", "Dad"], ["Mia", "Leo", "Dad"]),
    ],
)
def test_before_a_game_the_sheet_answers_with_a_table_in_range(family, seats, presses, table):
    answers = []
    family.model.seats_chosen.connect(answers.append)
    family.go(routes.WhoIsPlaying(seats, range(2, 5))).lay_out()
    press(family, *presses)
    family.key(Qt.Key.Key_Escape)
    [answer] = answers
    assert (names(answer), len({seat.colour for seat in answer}), family.sheet) == (table, len(table), None)


def test_a_page_may_rebuild_itself_for_the_answer(family):
    family.go(routes.Players()).model.seats_chosen.connect(lambda _: family.go(routes.Go.AGAIN))
    family.go(routes.WhoIsPlaying((MIA, LEO), range(2, 7))).click("Done")
    assert (type(family.page.route), family.sheet) == (routes.Players, None)


def test_nobody_leaves_the_fewest_seats_and_no_seat_is_added_in_mid_game(family):
    assert "Remove Mia" not in family.go(routes.WhoIsPlaying((MIA, LEO), range(2, 7))).words()
    family.sit_down(dance(MIA, LEO, MUM)).pause_and("Who's playing?")
    assert "Add a player" not in family.words()


def test_a_new_partner_is_made_without_losing_the_other_changes(family):
    family.go(routes.Setup(GAMES["dance"], (MIA, LEO)))
    press(family, "Share a colour", "Dad", "Edit Leo")
    family.introduce("Zoe")
    family.window.navigator.rebuild()
    family.click("Done")
    assert names(family.page.seating.seats) == ["Mia & Dad", "Leo & Zoe"]


def test_people_come_and_go_by_keys_with_a_restart_between(family, launch):
    family.sit_down(dance(pair(MIA, DAD), LEO, RUSTY))
    assert family.sentence == "Team Mia & Dad, roll the die."
    family.key(Qt.Key.Key_Escape)
    for text in ("Who's playing?", "Remove Mia", "Edit Rusty", "Gran", "Edit Leo", "Kit", "Done"):
        family.lay_out()
        family.tab_to(text)
        family.hesitate()
        family.key(Qt.Key.Key_Return)
    family.quit()
    player = launch()
    player.click("Continue Magic Dance")
    assert names(player.settle().match.seats) == ["Dad", "Leo & Kit", "Gran"]


def test_a_controller_works_the_sheet_and_either_of_a_pair_acts(family):
    sofa = Sofa(family.sit_down(dance(MIA, LEO, MUM)))
    first = sofa.plug().tap("start")
    for text in ("Who's playing?", "Dad"):
        first.button(text)
    pads = [first, sofa.plug(), sofa.plug()]
    for pad in pads:
        pad.tap("x")  # Mia, Dad and Leo
    first.tap("b").tap("b")
    family.settle()
    assert [family.table.pads.may_act(pad) for pad in sofa.gamepads.pads] == [True, True, False]
    pads[2].tap("a")
    assert not family.match.moves
    pads[1].tap("a")
    assert family.match.moves


def test_nobody_is_offered_twice_and_one_player_can_hold_two_seats(family):
    family.sit_down(dance(MIA, pair(LEO, DAD), MUM)).click(family.table.frame.portraits[0])
    assert offered(family) == ["Gran", "Kit", "Leo", "Dad"]
    family.click("Swap player")
    assert offered(family) == ["Gran", "Kit", "Leo", "Dad", "Mum"]
    press(family, "Mum", "Done")
    assert names(family.match.seats) == ["Mum", "Leo & Dad", "Mum"]
    family.play_to_the_end()
    family.click("Play again")
    assert isinstance(family.page.route, routes.Setup)


def test_old_baraz_is_not_on_offer(family):
    baraz = {"name": "Old Baraz", "colour": "pink", "bot": "medium"}
    family.sit_down(match_of("waz", [baraz, MIA.as_json()], permanent_master=True))
    family.click(family.table.frame.portraits[0])
    assert names(family.sheet.route.seats) == ["Mia"]
    press(family, "Dad", "Done")
    assert names(family.match.seats) == ["Old Baraz", "Mia & Dad"]


@pytest.mark.parametrize(
    ("first", "presses", "winners", "news"),
    [
        (MIA, ["Swap player", "Kit"], ["Mia", "Kit"], "Kit takes over from Mia."),
        (MIA, ["Kit"], ["Mia", "Kit"], "Kit joins Mia."),
        (MIA, ["Computer", "Computer: easy"], ["Mia", "Hoot"], "Hoot takes over from Mia."),
        (pair(MIA, DAD), ["Remove Dad"], ["Mia", "Dad"], "Dad leaves the game."),
        (pair(MIA, DAD), ["Kit"], ["Mia", "Dad", "Kit"], "Kit takes over from Team Mia & Dad."),
    ],
)
def test_all_who_share_a_win_are_on_the_podium_and_in_the_replay(
    family, data_folder, first, presses, winners, news
):
    match, last = near_the_end(first, LEO, MUM)
    family.await_index().sit_down(match).hand_over(0, *presses)
    family.table.presentation.skip()
    family.session.play(last)
    assert family.settle().sentence == f"It's a tie! {join_list(winners)} win."
    assert " & ".join(winners) in family.page.findChild(Podium).accessibleName()
    people = {name for name, each in players_in(data_folder).items() if "First win" in each["badges"]}
    assert people == set(winners) - {"Hoot"}
    family.go(routes.Replay(parse_record(format_record(family.match), GAMES), len(family.match.moves)))
    assert family.settle().sentence.startswith(news)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_everybody_has_left_is_skipped_to_its_end(family, game):
    family.window.services.preferences.update(computers_wait=True)
    family.sit_down(match_of(game, [MIA.as_json(), RUSTY.as_json(), SOOT.as_json()]))
    assert "Skip to the end" not in family.words()
    family.hand_over(0, "Computer", "Computer: easy")
    family.click("Skip to the end")
    for count in range(1, 2000):
        family.wait_until(lambda count=count: len(family.match.history) >= count or family.match.is_over)
    assert (family.match.is_over, "Skip to the end" in family.settle().words()) == (True, False)


@pytest.mark.parametrize(
    "presses", [["Swap player", "Kit"], ["Computer", "Computer: easy"]], ids=["Kit", "computer"]
)
def test_a_peek_that_is_on_offer_goes_with_the_seat(family, presses):
    family.sit_down(dance_position({25: "blue", 4: "red"}, 6).fork(seats=(MIA, LEO, MUM))).session.play(
        Peek(at=4)
    )
    assert "Only Mia can look" in family.settle().words()
    family.page.action_handlers()["pause"]()
    press(family, "Who's playing?", *presses, "Done", "Keep playing")
    curtains = [words for words in family.settle().words() if words.startswith("Only ")]
    assert curtains == ["Only Kit can look"] * ("Kit" in presses)


def test_whoever_takes_over_as_master_sees_the_witches_behind_the_curtain(family):
    family.sit_down(round_with([3, 20], seats=alone(1))).hand_over(0, "Gran")
    family.settle().click("See your secret witches")
    assert "Only Gran can look" in family.settle().words()
    assert "(3)" in family.look()
    family.settle().hand_over(0, "Computer", "Computer: expert")
    assert None in family.match.holders_of(0)  # so that this computer cannot count as beaten


def test_a_pair_alone_needs_no_curtain():
    assert not dance(pair(MIA, DAD), RUSTY, SOOT).has_onlookers
    assert dance(pair(MIA, DAD), LEO, RUSTY).has_onlookers


def test_too_many_people_pair_up_and_a_little_one_first():
    little = LEO.model_copy(update={"help": Boost(little_one=True)})
    six = (MIA, little, *FAMILY[2:])
    assert names(lineup.fit_to_player_count(six, range(1, 6))) == ["Mia", "Mum", "Dad", "Gran", "Kit & Leo"]
    assert names(lineup.fit_to_player_count(FAMILY[:4], range(2, 3))) == ["Mia & Leo", "Mum & Dad"]
    assert names(lineup.fit_to_player_count((MIA, RUSTY, LEO), range(2, 3))) == ["Mia", "Leo"]
    assert names(lineup.fit_to_player_count(six, range(1, 2))) == ["Mia"]


@pytest.mark.parametrize(
    ("change", "table"),
    [
        (lambda players: players.remove(DAD), ["Mia", "Leo"]),
        (lambda players: players.remove(MIA), ["Dad", "Leo"]),
        (lambda players: players.merge(DAD, MIA), ["Mia", "Leo"]),
        (lambda players: players.merge(DAD, KIT), ["Mia & Kit", "Leo"]),
        (lambda players: players.edit(DAD, DAD.model_copy(update={"name": "Pa"})), ["Mia & Pa", "Leo"]),
    ],
)
def test_the_remembered_table_follows_a_change_to_a_partner(family, change, table):
    family.window.services.preferences.update(players=(pair(MIA, DAD), LEO))
    family.model.sync(lambda household: change(household.players))
    assert names(family.go(routes.Setup(GAMES["dance"])).page.seating.seats) == table
    assert JourneyController(family.window.services).current_player.partner is None


def test_a_guest_partner_joins_the_household_and_an_unknown_one_is_added(player):
    guest = Seat(name="Zoe", colour=Colour.RED, face=Avatar.ELF)
    player.go(
        routes.Setup(
            GAMES["dance"],
            (
                pair(guest.model_copy(update={"name": "Al"}), guest),
                SOOT,
            ),
        )
    ).start()
    player.sit_down(dance(pair(MIA, DAD), RUSTY, SOOT))
    assert names(player.household.players.active) == ["Al", "Zoe", "Mia", "Dad"]


def test_a_partner_in_a_file_is_one_person():
    deep = MIA.as_json() | {"partner": DAD.as_json() | {"partner": KIT.as_json()}}
    seats = match_of("dance", [deep, LEO.as_json() | {"partner": RUSTY.as_json()}, MUM.as_json()]).seats
    assert (names(seats), seats[0].partner.partner, seats[1].partner) == (
        ["Mia & Dad", "Leo", "Mum"],
        None,
        None,
    )


def test_a_player_leaves_in_mid_game_with_one_press_and_a_computer_plays_on(family):
    family.sit_down(dance(MIA, LEO, MUM)).hand_over(1, "Remove Leo")
    assert [seat.bot for seat in family.match.seats] == [None, Level.MEDIUM, None]


def press_join_in(player):
    player.lay_out()
    player.click(next(card for card in player.sheet.findChildren(EmptySeatCard) if card.isChecked()))


def test_join_in_leads_on_when_it_is_lit_already(player):
    player.move_in([MIA, LEO]).go(routes.WhoIsPlaying((MIA,), range(2, 7), selected=1))
    press_join_in(player)
    assert player.window.focusWidget().accessibleName() == "Leo"
    player.click("Leo")
    press_join_in(player)
    assert isinstance(player.sheet.route, routes.EditPlayer)
