"""What every game has in common: seats, rules, events and the match. No Qt."""
