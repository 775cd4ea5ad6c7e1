"""The characters at the table: their moods, the rig that draws them, and what the rivals say."""
