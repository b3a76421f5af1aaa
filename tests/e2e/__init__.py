"""The installed product, on a real Home Assistant."""
