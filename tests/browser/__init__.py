"""The screens, in Chromium against a real Home Assistant."""
