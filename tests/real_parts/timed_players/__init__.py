"""An integration with two media players that play into thin air."""
