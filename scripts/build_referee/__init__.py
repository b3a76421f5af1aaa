"""Build the referee's word tables."""
