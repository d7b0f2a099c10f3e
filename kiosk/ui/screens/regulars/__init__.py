"""Cards: making one, finding one, and what it shows."""
