"""What all tables and pages share: theme, art, sound, animation and the base controller."""
