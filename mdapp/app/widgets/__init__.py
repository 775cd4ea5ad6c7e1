"""What pages, sheets and modes are made of."""
