"""Trains the vectors in meaning/data/."""
