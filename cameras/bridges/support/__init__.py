"""What the Python bridges share."""
