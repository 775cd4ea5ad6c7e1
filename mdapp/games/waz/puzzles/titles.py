"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "name-01": phrase("Titles", "Last witch standing"),
    "corner-01": phrase("Titles", "Fair exchange"),
    "name-02": phrase("Titles", "The busybody"),
    "corner-03": phrase("Titles", "A quiet move"),
    "corner-04": phrase("Titles", "A free question"),
    "name-06": phrase("Titles", "No room for two"),
    "corner-06": phrase("Titles", "Spot the difference"),
    "corner-05": phrase("Titles", "Fool's gold"),
    "name-05": phrase("Titles", "A tangle of twigs"),
    "fit-06": phrase("Titles", "The one that got away"),
    "corner-07": phrase("Titles", "The shiny card"),
    "name-08": phrase("Titles", "Three in the dark"),
    "name-07": phrase("Titles", "Round the bend"),
    "name-10": phrase("Titles", "Now I know!"),
    "corner-09": phrase("Titles", "Look before you leap"),
    "fit-10": phrase("Titles", "Hush knows"),
    "name-09": phrase("Titles", "Hardly a cross"),
    "corner-10": phrase("Titles", "The long run-up"),
    "follow-10": phrase("Titles", "I still don't know"),
    "name-11": phrase("Titles", "The witches' knot"),
    "corner-11": phrase("Titles", "The cauldron's last stand"),
    "name-12": phrase("Titles", "The last secret"),
    "fit-12": phrase("Titles", "The final count"),
}
