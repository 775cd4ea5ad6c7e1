"""What a table is used for: live play, a lesson or a replay."""
