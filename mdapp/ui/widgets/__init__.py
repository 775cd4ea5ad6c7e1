"""Widgets and layouts that every page uses."""
