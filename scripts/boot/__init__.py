"""The boot test: an image made by following the manual, a machine to run it, and the checks."""
