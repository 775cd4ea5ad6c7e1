"""The one list of games, in the order of the home page."""

from mdapp.games import dance, magnets, waz

GAMES = {game.key: game for game in (dance.GAME, waz.GAME, magnets.GAME)}
