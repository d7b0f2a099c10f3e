"""What the droids say. A line follows from public deeds, never from what a droid holds."""

from kiosk.ui.table.banter.deeds import Deed
from kiosk.ui.table.banter.moments import Moment, remark
from kiosk.ui.table.banter.talk import Banter, Remark

__all__ = ["Banter", "Deed", "Moment", "Remark", "remark"]
