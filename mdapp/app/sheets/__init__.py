"""The sheets, which are modal dialogs drawn over a page."""
