"""Tests of the packs: reading, finding and dealing them."""
