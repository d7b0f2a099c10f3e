"""A knockout: entering names, the heats, and the champion."""
