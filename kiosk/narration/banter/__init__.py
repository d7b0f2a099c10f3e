"""What the droids say. A line follows from public acts, never from what a droid holds."""
