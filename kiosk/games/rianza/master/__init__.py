"""Master at a table of two: it solves each round over the deals that fit what it has seen."""
