"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "name-01": phrase("Titles", "Last witch standing"),
    "corner-01": phrase("Titles", "A near miss"),
    "name-02": phrase("Titles", "The busybody"),
    "corner-03": phrase("Titles", "Reeds and rushes"),
    "corner-04": phrase("Titles", "Will-o'-the-wisp"),
    "name-03": phrase("Titles", "Stepping stones"),
    "name-06": phrase("Titles", "Acorns"),
    "corner-06": phrase("Titles", "Three in the dark"),
    "corner-05": phrase("Titles", "Fool's gold"),
    "name-05": phrase("Titles", "A tangle of twigs"),
    "follow-06": phrase("Titles", "Tally's favourite"),
    "corner-07": phrase("Titles", "The shiny card"),
    "corner-08": phrase("Titles", "Three nuggets"),
    "follow-08": phrase("Titles", "Round the bend"),
    "name-10": phrase("Titles", "Now I know!"),
    "corner-09": phrase("Titles", "Look before you leap"),
    "fit-09": phrase("Titles", "Hush knows"),
    "name-09": phrase("Titles", "Hardly any crosses"),
    "fit-10": phrase("Titles", "The tightrope"),
    "corner-10": phrase("Titles", "The long run-up"),
    "follow-10": phrase("Titles", "I still don't know"),
    "name-11": phrase("Titles", "The witches' knot"),
    "corner-11": phrase("Titles", "The cauldron's last stand"),
    "name-12": phrase("Titles", "The last secret"),
    "fit-12": phrase("Titles", "The final count"),
}
