"""Every screen of the app, reached through the real window. Each is a function of a `Player`."""

from datetime import date, timedelta
from functools import cache
from itertools import cycle
from pathlib import PurePath
from random import Random

from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.rival import create_duel
from mdapp.app.widgets.seat_cards import SeatCard
from mdapp.core.match import MatchMetadata
from mdapp.core.seats import Avatar, Level, Seat
from mdapp.core.selfplay import next_move, simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Peek, UseReminder
from mdapp.games.magnets.rules.setup import BAD_HANDICAP
from mdapp.games.waz.rules.moves import Guess
from mdapp.journey.daily import daily_puzzle_ids, sticker_milestone
from mdapp.journey.places import PLACES, STOP_IDS
from mdapp.storage.files import LOST
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.tile import Tile
from tests.matches import COLOURS, dance_position, example, match_of, played_out
from tests.nights import TEAM_GAME
from tests.patience import as_long_as
from tests.travel import first_puzzle, puzzles_of, travelled

NAMES = ["Maximiliane von Hohenberg-Lichtenau", "Jo", "Bartholomew", "Gran", "Anastasia Alexandrovna", "Kit"]
SCREENS = {}


def screen(show):
    SCREENS[show.__name__] = show
    return show


def visit(player, name, names=NAMES):
    player.names = names
    for dialog in player.dialogs():
        dialog.dismiss()
    player.window.notice_bar.set_message("test", "")
    player.go(routes.Home())
    SCREENS[name](player)
    player.settle().picture()


def seats_of(player, count):
    seats = zip(player.names, COLOURS, Avatar, strict=False)
    return tuple(
        Seat(name=name, colour=colour, face=face, member=face.value) for name, colour, face in seats
    )[:count]


def move_in(player):
    player.move_in(seats_of(player, 6))


def move_in_crowd(player):
    crowd = zip(range(50), cycle(COLOURS), cycle(Avatar))
    return player.move_in(Seat(name=f"Player {n}", colour=colour, face=face) for n, colour, face in crowd)


def named(player, match):
    return match.fork(seats=seats_of(player, len(match.seats)))


@cache
def _finished(game, players):
    return played_out(game, players, seed=1, level=Level.EASY)


def finished(player, game, players):
    match = _finished(game, players)
    return named(player, match.fork(len(match.history)))


def shelve(player, match):
    player.window.services.library.new_save(match.game.key).write(match)


@screen
def home(player):
    for game in ("dance", "magnets"):
        match = finished(player, game, 3).fork(4)
        match.update_metadata(percent_done=30)
        shelve(player, match)
    player.begin_night(seats=seats_of(player, 3), games=tuple(GAMES))
    player.go(routes.Home())


@screen
def home_crowded(player):
    for game in GAMES:
        shelve(player, finished(player, game, 6).fork(4))
    player.go(routes.Home())


def _setup(game, players):
    def show(player):
        move_in(player)
        player.go(routes.Setup(GAMES[game], seats_of(player, players)))

    return show


def _table(game, moves, players=6):
    return lambda player: player.sit_down(finished(player, game, players).fork(moves))


def _lesson(game):
    return lambda player: player.go(routes.Lesson(GAMES[game]))


def _rules(game):
    return lambda player: player.go(routes.Rules(GAMES[game]))


def _replay(game, players=3, *, is_expanded=False):
    def show(player):
        player.go(routes.Replay(finished(player, game, players), is_expanded=is_expanded))
        player.settle().key(Qt.Key.Key_PageDown)

    return show


for key, players, moves in (("dance", 2, 37), ("waz", 3, 4), ("magnets", 6, 3)):
    SCREENS[f"setup_{key}"] = _setup(key, players)
    SCREENS[f"table_{key}"] = _table(key, moves)
    SCREENS[f"lesson_{key}"] = _lesson(key)
    SCREENS[f"rules_{key}"] = _rules(key)
    SCREENS[f"replay_{key}"] = _replay(key)
    SCREENS[f"chances_{key}"] = _replay(key, players, is_expanded=True)
    SCREENS[f"ending_{key}"] = _table(key, None, players)


@screen
def replay_more(player):
    _replay("dance")(player)
    player.settle().click(translate("Replay", "More"))


@screen
def setup_empty(player):
    player.go(routes.Setup(GAMES["waz"], ()))


@screen
def house_rules(player):
    SCREENS["setup_magnets"](player)
    player.page.variant_cards["timed"].click()
    player.page.house_rules_button.click()


@screen
def computer_level(player):
    player.go(routes.Setup(GAMES["dance"], (lineup.new_computer_seat(()),)))
    player.page.findChild(SeatCard).click()


@screen
def takeoff(player):
    match = dance_position({25: "blue", 4: "red"}, 4, ["blue", "light_blue"], neutrals=["red", "pink"])
    player.sit_down(named(player, match)).board.selectable_spots[-1].act()


@screen
def peek(player):
    player.sit_down(named(player, dance_position({25: "blue", 4: "red"}, 6))).session.play(Peek(at=4))


def _before_dawn(players, left):
    """A team's game with at most so many steps left, or at its end."""
    match = _finished_together(players)
    counts = (at for at, played in enumerate(match.history) if played.before.view.dawn.left <= left)
    return match.fork(next(counts, len(match.history)))


@cache
def _finished_together(players):
    options = GAMES["dance"].load_rules().options_type(together="medium")
    return simulate_game(GAMES["dance"], [Level.EASY] * players, 3, options)


@screen
def dawn_far(player):
    player.sit_down(named(player, _before_dawn(1, 40)))


@screen
def dawn_near(player):
    player.sit_down(named(player, _before_dawn(4, 7)))


@screen
def dawn_takeoff(player):
    match = dance_position({1: "blue", 30: "red"}, 4, together="hard")
    player.sit_down(named(player, match)).board.selectable_spots[0].act()


@screen
def dawn_ending(player):
    player.sit_down(named(player, _before_dawn(4, -1)))


@screen
def dawn_replay(player):
    player.go(routes.Replay(named(player, _before_dawn(4, -1))))
    player.settle().key(Qt.Key.Key_PageDown)


@screen
def dawn_rules(player):
    dawn_near(player)
    player.page.action_handlers()["rules"]()


@screen
def shields(player):
    match = dance_position({3: "red", 20: "blue", 8: "red"}, 6, little_ones=["red"], looks={"blue": 2})
    player.sit_down(named(player, match))


@screen
def master(player):
    player.sit_down(finished(player, "waz", 3).fork(1))


@screen
def curtain(player):
    master(player)
    player.table.frame.prompt.visible_buttons[0].click()


@screen
def guess(player):
    player.sit_down(finished(player, "waz", 3).fork(2)).table.frame.prompt.visible_buttons[0].click()


@screen
def cauldron(player):
    moves = [move.as_json() for move in example("waz-first-rounds").moves[:2]]
    player.sit_down(named(player, match_of("waz", 4, moves, notebook=True))).session.play(
        Guess(witches=(1, 20))
    )


def _against_baraz(player, level, seed):
    game = GAMES["waz"]
    match = simulate_game(game, [Level.MEDIUM] * 5, seed, game.load_rules().options_type(together=level))
    baraz = Seat(name=translate("WazSetup", "Old Baraz"), colour=COLOURS[4], bot=Level.MEDIUM)
    return match.fork(seats=(baraz, *seats_of(player, 4)))


@screen
def baraz_race(player):
    player.sit_down(_against_baraz(player, "medium", 1).fork(-6))


@screen
def baraz_ending(player):
    player.sit_down(_against_baraz(player, "hard", 1))


@screen
def baraz_hard(player):
    player.sit_down(_against_baraz(player, "hard", 1).fork(6))


@screen
def baraz_rules(player):
    baraz_hard(player)
    player.page.action_handlers()["rules"]()


@screen
def baraz_setup(player):
    _setup("waz", 2)(player)


@screen
def waz_little_one(player):
    moves = [move.as_json() for move in example("waz-first-rounds").moves[:2]]
    player.sit_down(named(player, match_of("waz", 4, moves, little_ones=COLOURS[1:2])))


@cache
def _fitted_together(players):
    options = GAMES["magnets"].load_rules().options_type(together="hard")
    return simulate_game(GAMES["magnets"], [Level.EASY] * players, 3, options)


@screen
def candles_setup(player):
    SCREENS["setup_magnets"](player)
    player.page.variant_cards["together"].click()


@screen
def candles_lit(player):
    player.sit_down(named(player, _fitted_together(1).fork(5)))


@screen
def candles_last(player):
    match = _fitted_together(6)
    player.sit_down(named(player, match.fork(len(match.history) - 1)))


@screen
def candles_ending(player):
    player.sit_down(named(player, _fitted_together(6)))


@screen
def candles_replay(player):
    player.go(routes.Replay(named(player, _fitted_together(6))))
    player.settle().key(Qt.Key.Key_PageDown)


@screen
def candles_rules(player):
    candles_lit(player)
    player.page.action_handlers()["rules"]()


@screen
def clover(player):
    player.sit_down(named(player, match_of("magnets", 6, little_ones=["red", "pink"])))


@screen
def magnet_options(player):
    match = match_of(
        "magnets", 2, seconds=3600, turn_seconds=600, mixed=True, pull_cord=True, lens=True, shape="waist"
    )
    match.update_metadata(hints=True)
    player.sit_down(named(player, match))


@screen
def pause(player):
    master(player)
    player.page.action_handlers()["pause"]()


def _settings(spread):
    return lambda player: player.go(routes.SimpleSheet.SETTINGS).sheet.turn_to(spread)


for index, key in enumerate(("", "_sound", "_seeing", "_games", "_controllers", "_more")):
    SCREENS[f"settings{key}"] = _settings(index)


@screen
def keys(player):
    player.go(routes.SimpleSheet.KEYS)


@screen
def about(player):
    player.go(routes.SimpleSheet.ABOUT)


@screen
def take_back(player):
    player.sit_down(named(player, dance_position({25: "red", 28: "light_blue"}, 3)))
    player.session.play(MoveWitch(space=25))
    player.settle().page.action_handlers()["undo"]()


@screen
def ending_with_news(player):
    """The game is finished at the table, so that it earns badges, and has been played before."""
    move_in(player)
    match = finished(player, "dance", 6)
    last = match.fork(-1, metadata=MatchMetadata(earlier_winners=((COLOURS[0],),)))
    player.await_index().sit_down(last).session.play(match.moves[-1])


@screen
def ending_duel(player):
    match, dice = create_duel(PLACES[0], seats_of(player, 1)[0]), Random(1)
    for _ in as_long_as(lambda: not match.is_over):
        match.play(next_move(match, Level.EASY, 1, dice))
    player.sit_down(match)


@screen
def lesson_end(player):
    player.go(routes.Lesson(GAMES["dance"]))
    course = player.mode.progress
    for _ in as_long_as(lambda: course.current_step):
        course.match.play(course.expected_move) if course.expected_move else course.advance_step()
        course.sync_with_match()
    player.session.restart_turn()


def _refusal():
    kept = PurePath(*["Мария-Луиза" * 3] * 3, "0123456789" * 5)
    return LOST.fill(file="0.1", kept=kept, cause=BAD_HANDICAP)


@screen
def message(player):
    offers = [
        PromptAction(translate("Window", text), print)
        for text in ("Save somewhere else…", "Leave without saving")
    ]
    dialogs.show_message(player.window, tr_phrase(_refusal()), offers, translate("Window", "Keep playing"))


@screen
def notice(player):
    SCREENS["table_dance"](player)
    player.window.notice_bar.set_message("test", tr_phrase(_refusal()))


def _night(player, *night, **fields):
    return player.begin_night(*night, **fields).go(routes.Night())


def _long_night(player, **fields):
    """Eight players, of whom four are in pairs, have played eight games."""
    *seats, fifth, sixth = seats_of(player, 6)
    for seat, name, face in ((fifth, "007", Avatar.DRAGON), (sixth, "008", Avatar.GHOST)):
        partner = Seat(name=name, colour=seat.colour, face=face, member=face.value)
        seats.append(seat.model_copy(update={"partner": partner}))
    places = [(1, 2, 3, 4, 5, 6), (6, 1, 4, 2, 3, 5), (3, 2, 6, 4, 1, 5), (1,) * 6]
    return _night(player, seats, [*GAMES, TEAM_GAME] * 2, *places * 2, **fields)


def _short_night(player, **fields):
    return _night(player, seats_of(player, 3), GAMES, (1, 2, 3), (3, 1, 2), (3, 1, 2), **fields)


@screen
def night_plan(player):
    move_in(player)
    _short_night(player, is_revealed=True).go(routes.NightPlan())


@screen
def night_standings(player):
    _night(player, seats_of(player, 6), list(GAMES) * 3, *[(1, 2, 3, 4, 5, 6)] * 4)


@screen
def night_decider(player):
    _night(player, seats_of(player, 3), GAMES, (1, 2, 3), (1, 3, 2))


@screen
def night_secret(player):
    _night(player, seats_of(player, 4), ["waz", TEAM_GAME], (1, 2, 3, 4))


@screen
def night_change(player):
    night_decider(player)
    player.page.findChildren(Tile)[0].click()


@screen
def night_finale(player):
    _short_night(player).page.beat.stop()


@screen
def night_prize(player):
    _long_night(player, prizes_shown=4).page.beat.stop()


@screen
def night_champion(player):
    _short_night(player, prizes_shown=2).page.next_button.click()


@screen
def night_champion_of_many(player):
    _long_night(player, is_revealed=True)


@screen
def night_album(player):
    _short_night(player, is_revealed=True).go(routes.NightAlbum())


@screen
def night_album_full(player):
    _long_night(player, is_revealed=True).go(routes.NightAlbum())


@screen
def home_champion(player):
    _short_night(player, is_revealed=True).go(routes.Home())


@screen
def history(player):
    for game in GAMES:
        shelve(player, finished(player, game, 3))
    shelve(player, finished(player, "waz", 6).fork(9))
    player.go(routes.History())
    player.wait_until(lambda: not player.page.game_list.is_loading)


@screen
def players(player):
    move_in(player)
    history(player)
    player.go(routes.Players())
    player.await_index().lay_out()


@screen
def stats(player):
    players(player)
    player.go(routes.Stats(seats_of(player, 1)[0]))


@screen
def merge(player):
    players(player)
    player.page.options.offer(seats_of(player, 1)[0])
    player.dialogs()[0].buttons[1].click()


@screen
def new_player(player):
    player.go(routes.EditPlayer(lineup.new_player_seat(player.household.players)))


@screen
def rename_player(player):
    move_in(player)
    player.go(routes.EditPlayer(seats_of(player, 1)[0])).sheet.rename_button.click()


@screen
def boosts(player):
    new_player(player)
    player.sheet.boosts_button.click()


def pairs_of(player):
    """Six pairs, who have moved in."""
    move_in(player)
    partners = zip(reversed(player.names), list(Avatar)[6:], strict=False)
    return tuple(
        seat.held_by(
            seat,
            player.model.save_player(
                Seat(name=f"{name} 2", colour=seat.colour, face=face, member=face.value)
            ),
        )
        for seat, (name, face) in zip(seats_of(player, 6), partners, strict=True)
    )


@screen
def who_before(player):
    move_in(player)
    player.go(routes.WhoIsPlaying(seats_of(player, 3), range(2, 7)))


@screen
def who_mid_game(player):
    move_in(player)
    _table("dance", 37, 3)(player).table.frame.portraits[1].click()
    player.click(translate("Setup", "Computer"))


@screen
def who_pairs(player):
    player.go(routes.WhoIsPlaying(pairs_of(player), range(2, 7)))


@screen
def setup_pairs(player):
    player.go(routes.Setup(GAMES["dance"], pairs_of(player)))


@screen
def table_pairs(player):
    player.sit_down(finished(player, "waz", 6).fork(4, seats=pairs_of(player)))


@screen
def ending_handed_over(player):
    """A pair has given the winning seat to a third player."""
    whole, pairs = finished(player, "dance", 3), pairs_of(player)
    match = whole.fork(-1, seats=pairs[:3])
    match.hand_over(whole.winners[0], pairs[3].players[0])
    match.play(whole.moves[-1])
    player.sit_down(match)


@screen
def ending_pairs(player):
    player.sit_down(finished(player, "dance", 6).fork(seats=pairs_of(player)))


def _traveller(player):
    move_in(player)
    return JourneyController(player.window.services).current_player


@screen
def journey(player):
    move_in(player)
    travelled(player, STOP_IDS[:48])
    player.go(routes.Journey())


@screen
def story(player):
    move_in(player)
    travelled(player, STOP_IDS[:33], is_told=False)
    player.go(routes.Journey(scene=4))


@screen
def stickers(player):
    move_in(player)
    days = (date.today() - timedelta(ago) for ago in (0, 1, 3))
    seat = travelled(player, [stop for day in days for stop in daily_puzzle_ids(day)]).current_player
    JourneyController(player.window.services).note_milestones(seat, [sticker_milestone(date.today())])
    player.go(routes.Home()).go(routes.Stickers(seat, date.today(), is_new=True))


@screen
def primer(player):
    puzzle = first_puzzle("stop")
    player.go(routes.Primer(GAMES[puzzle.game], puzzle.NAME, puzzle.topics()))


@screen
def new_avatar(player):
    player.go(routes.NewAvatar(_traveller(player), Avatar.UNICORN, routes.Home()))


@screen
def daily(player):
    move_in(player)
    player.go(routes.Daily())


@screen
def rival(player):
    player.go(routes.Rival(4, _traveller(player)))


def _puzzle(puzzle):
    return lambda player: player.go(routes.Solve(puzzle, _traveller(player), hints=1))


for kind in ("win", "whisper", "corner"):
    SCREENS[f"puzzle_{kind}"] = _puzzle(puzzles_of(kind)[-1])


@screen
def puzzle_solved(player):
    _puzzle(first_puzzle("fit"))(player)
    player.settle().session.play(player.mode.puzzle.best_move(player.match))


@screen
def replay_mistake(player):
    player.go(routes.Replay(finished(player, "waz", 3))).settle()
    player.mode.playback.seek(
        next(each.position for each in player.mode.analysis.chapters if each.is_mistake)
    )


@screen
def retry_failed(player):
    replay_mistake(player)
    route = player.settle().page.route
    player.click(translate("Replay", "Try this turn again"))
    player.settle().session.play(route.match.moves[route.count])


@screen
def look(player):
    player.sit_down(named(player, dance_position({25: "blue", 4: "red"}, 6, looks={"blue": 2}))).session.play(
        UseReminder()
    )
