"""What the droids say. A line follows from public deeds, never from what a droid holds."""

from kiosk.ui.table.banter.deeds import Deed
from kiosk.ui.table.banter.talk import Banter

__all__ = ["Banter", "Deed"]
