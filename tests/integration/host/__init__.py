"""Playing by voice."""
