"""What all tables and pages share, and the contract that a game's table fills."""
