"""Every colour and type style. Sizes are pixels on a 1920x1080 canvas."""

from enum import StrEnum
from typing import NamedTuple

from kiosk.i18n import ENGLISH, Language
from kiosk.ui.paint.geometry import Shape

Color = tuple[float, float, float]


def rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def hex_code(color: Color) -> str:
    return "#" + bytes(round(channel * 255) for channel in color).hex().upper()


VOID = rgb("#070503")
RAISED = rgb("#2A1A07")
LINE = rgb("#6E4610")
FINE = rgb("#A8701F")
DIM = rgb("#C98F3A")
DEEP = rgb("#D47A0C")
AMBER = rgb("#FFB020")
HOT = rgb("#FFE0A0")
WHITE = rgb("#FFF7E8")
INK = rgb("#140A00")
RED = rgb("#FF4034")  # for cancelling only
UNTINTED = (1.0, 1.0, 1.0)

#: The metal of a call-out, as (height from the top of a capital, colour).
CHROME = ((0.0, WHITE), (0.25, HOT), (0.54, AMBER), (0.56, DEEP), (1.0, AMBER))


class Palette(NamedTuple):
    """The inks on a tile's face."""

    light: Color
    mark: Color
    fine: Color
    name: Color


PALETTES = {
    "amber": Palette(HOT, AMBER, FINE, HOT),
    "lit": Palette(rgb("#5E3200"), INK, rgb("#7A4604"), WHITE),
    "steel": Palette(rgb("#46525D"), rgb("#10161C"), rgb("#46525D"), rgb("#E4E9ED")),
}


class Font(StrEnum):
    MEDIUM = "Orbitron_500Medium.ttf"
    BOLD = "Orbitron_700Bold.ttf"
    BLACK = "Orbitron_900Black.ttf"
    AUREBESH = "CantinaAurebesh.ttf"


class Type(NamedTuple):
    size: int
    font: Font
    tracking: float = 0
    chrome: bool = False


#: What can still be read: a size, and a share of the letters' own width.
SMALLEST, NARROWEST = 20, 0.7

SENTENCE = Type(24, Font.MEDIUM)
BODY = Type(28, Font.MEDIUM)
LABEL = Type(24, Font.BOLD, 0.5)
HEADING = Type(24, Font.BOLD, 2)
ITEM = Type(26, Font.BOLD)
LEAD = Type(30, Font.BLACK, 1.5)
NAME = Type(34, Font.BLACK)
FIGURE = Type(44, Font.BLACK)
SHOUT = Type(62, Font.BLACK, 2)
HUGE = Type(76, Font.BLACK)
ANSWER = Type(28, Font.BLACK, 0.5)
STAGE_NAME = Type(52, Font.BLACK)
ASKING = Type(44, Font.BLACK, 2, chrome=True)
ASKING_SMALL = Type(34, Font.BLACK, 1, chrome=True)
TITLE = Type(52, Font.BLACK, 3, chrome=True)
QUESTION = Type(58, Font.BLACK, 2, chrome=True)
CALLOUT = Type(62, Font.BLACK, 2, chrome=True)
BANNER = Type(84, Font.BLACK, 3, chrome=True)
ORNAMENT = Type(20, Font.AUREBESH, 1)

#: The styles whose letters are worth preparing before a screen asks for them.
COMMON_TYPES = (
    SENTENCE,
    LABEL,
    ITEM,
    BODY,
    LEAD,
    ANSWER,
    NAME,
    ORNAMENT,
    FIGURE,
    HUGE,
    TITLE,
    ASKING,
    QUESTION,
    CALLOUT,
    BANNER,
)


class Look(NamedTuple):
    """How things are drawn: the Table Options, the language and the shape of the display."""

    aurebesh_all: bool = False
    tile_palette: str = "amber"
    detail_rows: bool = True
    dice_faces: str = "spike"
    reduced_motion: bool = False  # no shake, spin or flight: things fade in place
    screen_rgb: tuple[int, int, int] | None = None  # the one hue of a monochrome display
    language: Language = ENGLISH
    shape: Shape = Shape.WIDE
