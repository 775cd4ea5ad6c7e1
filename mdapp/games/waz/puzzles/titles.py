"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "name-01": phrase("Titles", "Last witch standing"),
    "name-02": phrase("Titles", "Where two strings meet"),
    "name-03": phrase("Titles", "Round the corner"),
    "name-04": phrase("Titles", "Good neighbours"),
    "name-05": phrase("Titles", "One thing leads to another"),
    "name-06": phrase("Titles", "Double duty"),
    "name-07": phrase("Titles", "Three is a crowd"),
    "name-08": phrase("Titles", "A tangle of beads"),
    "name-09": phrase("Titles", "Both ends of the string"),
    "name-10": phrase("Titles", "Falling dominoes"),
    "name-11": phrase("Titles", "Hardly a cross"),
    "name-12": phrase("Titles", "The witches' knot"),
    "corner-01": phrase("Titles", "A near miss"),
    "corner-02": phrase("Titles", "This one or that one?"),
    "corner-03": phrase("Titles", "Half and half"),
    "corner-04": phrase("Titles", "Fair exchange"),
    "corner-05": phrase("Titles", "The shiny card"),
    "corner-06": phrase("Titles", "A running jump"),
    "corner-07": phrase("Titles", "A free question"),
    "corner-08": phrase("Titles", "Fool's gold"),
    "corner-09": phrase("Titles", "A quiet move"),
    "corner-10": phrase("Titles", "Look before you leap"),
    "corner-11": phrase("Titles", "The long run-up"),
    "corner-12": phrase("Titles", "The cauldron's last stand"),
}
