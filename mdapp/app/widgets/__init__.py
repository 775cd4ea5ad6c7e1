"""The widgets that pages, sheets and modes share."""
