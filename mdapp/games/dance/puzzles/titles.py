"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "follow-01": phrase("Titles", "Leapfrog"),
    "follow-02": phrase("Titles", "One little witch"),
    "follow-03": phrase("Titles", "Make way!"),
    "follow-04": phrase("Titles", "The wallflower"),
    "follow-05": phrase("Titles", "Head over heels"),
    "follow-06": phrase("Titles", "Two by two"),
    "follow-07": phrase("Titles", "The runaway"),
    "follow-08": phrase("Titles", "Boing, boing"),
    "follow-09": phrase("Titles", "Ducks in a row"),
    "follow-10": phrase("Titles", "The whirl"),
    "follow-11": phrase("Titles", "Sharp elbows"),
    "follow-12": phrase("Titles", "Walpurgis night"),
    "win-01": phrase("Titles", "The home stretch"),
    "win-02": phrase("Titles", "Not so fast!"),
    "win-03": phrase("Titles", "A friendly shove"),
    "win-04": phrase("Titles", "After you"),
    "win-05": phrase("Titles", "Out of my way"),
    "win-06": phrase("Titles", "A wolf in a cloak"),
    "win-07": phrase("Titles", "A borrowed broom"),
    "win-08": phrase("Titles", "Off the cushion"),
    "win-09": phrase("Titles", "Not yet"),
    "win-10": phrase("Titles", "One step back"),
    "win-11": phrase("Titles", "The long way round"),
    "win-12": phrase("Titles", "The last waltz"),
}
