"""The Table Options as rows, for a guest's menu and the operator's alike."""

from kiosk.cabinet.config.schema import (
    SCREEN_COLORS,
    DiceFaces,
    GameSpeed,
    Mode,
    TilePalette,
    VoiceName,
)
from kiosk.ui.paint import theme
from kiosk.ui.widgets.rows import OFF_ON, Choice, Option, named

_COLORS = [
    Choice(name, name.title(), theme.rgb(SCREEN_COLORS[name]))
    for name in ("amber", "green", "blue", "red")
]

MODES = tuple(map(Choice, Mode, ("Single Table", "The Circuit", "With Friends")))

TABLE_OPTIONS = (
    Option(
        "dice_faces",
        "Dice faces",
        "Numerals are faster to read. Spike glyphs are the same seven symbols printed on the tiles,"
        " so matching a roll to your hand becomes shape-matching rather than translation. Aurebesh"
        " renders the roll in-universe script.",
        tuple(map(Choice, DiceFaces, ("Numerals", "Spike glyphs", "Aurebesh"))),
    ),
    Option(
        "aurebesh_all",
        "Aurebesh All",
        "Renders every label, button, and heading in the game in Aurebesh script instead of"
        " Orbitron. Tile and dice glyphs are unaffected either way.",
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
        "Auto-advance my confirmations & round transitions. Decisions always wait for you.",
        OFF_ON,
    ),
    Option("music", "Music", "The band plays on behind the game, and builds with it.", OFF_ON),
    Option(
        "game_speed",
        "Game speed",
        "How quickly the table plays between your decisions.",
        named(GameSpeed),
    ),
    Option(
        "reduced_motion",
        "Reduced motion",
        "No shaking, spinning or falling chips. Things fade in place.",
        OFF_ON,
    ),
)

DEV_TOOLS = (
    Option(
        "tile_palette",
        "Tile palette",
        "Amber reads as a lit Imperial console. Steel is closest to the physical printed tiles.",
        named(TilePalette),
    ),
    Option(
        "screen_color",
        "Screen color",
        "Recolors everything on screen that isn't white to a single chosen color — a true"
        " monochrome display, independent of the tile palette above.",
        (Choice("off", "Off"), *_COLORS),
    ),
    Option(
        "detail_rows",
        "Aurebesh detail rows",
        "The fine printed detail on each tile face. Turn off if tiles feel busy at small sizes —"
        " frame, count marks and the value glyph still carry the read.",
        OFF_ON,
    ),
    Option(
        "voice",
        "Voice",
        "Gritty Vocalizer (square wave + ring-mod) is the default. Clean Droid is a softer"
        " sine/triangle voice. Music Box adds a bell-like decay to every cue.",
        tuple(map(Choice, VoiceName, ("Gritty Vocalizer", "Clean Droid", "Music Box"))),
    ),
    Option(
        "octave",
        "Octave",
        "Shifts every cue up or down in register — lower reads heavier and more mechanical, higher"
        " reads brighter and smaller.",
        tuple(map(Choice, range(-2, 3), ("-2", "-1", "Standard", "+1", "+2"))),
    ),
)
