"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "name-01": phrase("Titles", "Last witch standing"),
    "corner-01": phrase("Titles", "A near miss"),
    "name-02": phrase("Titles", "Where two rows meet"),
    "name-03": phrase("Titles", "A tangle of reeds"),
    "corner-03": phrase("Titles", "A free question"),
    "corner-04": phrase("Titles", "A quiet move"),
    "name-06": phrase("Titles", "Two in a row"),
    "corner-06": phrase("Titles", "Spot the difference"),
    "corner-05": phrase("Titles", "Fool's gold"),
    "name-05": phrase("Titles", "Double duty"),
    "fit-06": phrase("Titles", "The one that got away"),
    "corner-07": phrase("Titles", "The long run-up"),
    "name-07": phrase("Titles", "Round the bend"),
    "name-08": phrase("Titles", "Three in the dark"),
    "name-10": phrase("Titles", "Now I know!"),
    "corner-09": phrase("Titles", "Look before you leap"),
    "fit-10": phrase("Titles", "A telling no"),
    "name-09": phrase("Titles", "Hardly a cross"),
    "corner-10": phrase("Titles", "The shiny card"),
    "follow-10": phrase("Titles", "I still don't know"),
    "name-11": phrase("Titles", "The witches' knot"),
    "corner-11": phrase("Titles", "The cauldron's last stand"),
    "name-12": phrase("Titles", "The last secret"),
    "fit-12": phrase("Titles", "The final count"),
}
