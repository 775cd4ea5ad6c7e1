"""The theme and the SVG art."""
