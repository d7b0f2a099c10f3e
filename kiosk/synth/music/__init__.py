"""The three pieces: their charts, the arranger that fills them out, and the band that plays."""
