"""The Hey Robot party game."""
