"""The Table Options as rows, for a guest's menu and the operator's alike."""

from kiosk.cabinet.config.schema import SCREEN_COLORS, DiceFaces, TilePalette, Voice
from kiosk.ui.paint import theme
from kiosk.ui.widgets.rows import OFF_ON, Choice, Option, named

_COLORS = [
    Choice(name, name.title(), theme.rgb(SCREEN_COLORS[name]))
    for name in ("amber", "green", "blue", "red")
]

TABLE_OPTIONS = (
    Option(
        "dice_faces",
        "Dice faces",
        "Numerals read fastest. Spike glyphs match the tiles, shape for shape. Aurebesh is the"
        " local script.",
        tuple(map(Choice, DiceFaces, ("Numerals", "Spike glyphs", "Aurebesh"))),
    ),
    Option(
        "aurebesh_all",
        "Aurebesh All",
        "Every label, button and heading in Aurebesh. Tiles, dice, prices and this row stay as"
        " they are.",
        OFF_ON,
    ),
    Option("sound", "Sound", "Everything that you can hear also has something to see.", OFF_ON),
    Option(
        "rule_reminder",
        "Rule reminder",
        "A line under the table gives the rule that matters now.",
        OFF_ON,
    ),
    Option(
        "auto_advance",
        "Auto-advance",
        "Rolls, confirmations and new rounds go ahead by themselves. Decisions always wait for"
        " you.",
        OFF_ON,
    ),
)

DEV_TOOLS = (
    Option(
        "tile_palette",
        "Tile palette",
        "Amber glows like the console. Steel is nearest to the printed tiles.",
        named(TilePalette),
    ),
    Option(
        "screen_color",
        "Screen color",
        "A monochrome display: all that is not white takes one color, whatever the palette.",
        (Choice("off", "Off"), *_COLORS),
    ),
    Option(
        "detail_rows",
        "Aurebesh detail rows",
        "The fine print on each tile. Turn it off if the tiles look busy.",
        OFF_ON,
    ),
    Option(
        "voice",
        "Voice",
        "A ring-modulated square wave, a soft sine and triangle, or bells.",
        tuple(map(Choice, Voice, ("Gritty Vocalizer", "Clean Droid", "Music Box"))),
    ),
    Option(
        "octave",
        "Octave",
        "Moves every cue: lower is heavier and more mechanical, higher is brighter and smaller.",
        tuple(map(Choice, range(-2, 3), ("-2", "-1", "Standard", "+1", "+2"))),
    ),
)
