"""Tests for Hey Robot."""
