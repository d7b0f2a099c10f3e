"""The Table Options as rows, for a guest's menu and the operator's alike."""

from kiosk.cabinet.config.schema import (
    SCREEN_COLORS,
    DiceFaces,
    GameSpeed,
    Mode,
    TilePalette,
    VoiceName,
)
from kiosk.i18n import msg, msg_as
from kiosk.narration.scores import LEVELS
from kiosk.ui.paint import theme
from kiosk.ui.widgets.rows import OFF_ON, Choice, Option

_HUES = {"amber": msg("Amber"), "green": msg("Green"), "blue": msg("Blue"), "red": msg("Red")}
_COLORS = [Choice(hue, label, theme.rgb(SCREEN_COLORS[hue])) for hue, label in _HUES.items()]

DIFFICULTIES = tuple(map(Choice, LEVELS, LEVELS.values()))
MODES = tuple(
    map(
        Choice,
        Mode,
        (msg("Single Table"), msg("The Circuit"), msg("With Friends"), msg("Knockout")),
    )
)

TABLE_OPTIONS = (
    Option(
        "dice_faces",
        msg("Dice faces"),
        msg(
            "Numerals are faster to read. Spike glyphs are the same seven symbols printed on the"
            " tiles, so matching a roll to your hand becomes shape-matching rather than"
            " translation. Aurebesh renders the roll in-universe script."
        ),
        tuple(map(Choice, DiceFaces, (msg("Numerals"), msg("Spike glyphs"), msg("Aurebesh")))),
    ),
    Option(
        "aurebesh_all",
        msg("Aurebesh All"),
        msg(
            "Renders every label, button, and heading in the game in Aurebesh script instead of"
            " Orbitron. Tile and dice glyphs are unaffected either way."
        ),
        OFF_ON,
    ),
    Option(
        "sound",
        msg("Sound"),
        msg("Everything that you can hear also has something to see."),
        OFF_ON,
    ),
    Option(
        "rule_reminder",
        msg("Rule reminder"),
        msg("A line under the table gives the rule that matters now."),
        OFF_ON,
    ),
    Option(
        "auto_advance",
        msg("Auto-advance"),
        msg("Auto-advance my confirmations & round transitions. Decisions always wait for you."),
        OFF_ON,
    ),
    Option(
        "music", msg("Music"), msg("The band plays on behind the game, and builds with it."), OFF_ON
    ),
    Option(
        "game_speed",
        msg("Game speed"),
        msg("How quickly the table plays between your decisions."),
        tuple(map(Choice, GameSpeed, (msg("Relaxed"), msg_as("speed", "Normal"), msg("Fast")))),
    ),
    Option(
        "reduced_motion",
        msg("Reduced motion"),
        msg("No shaking, spinning or falling chips. Things fade in place."),
        OFF_ON,
    ),
)

DEV_TOOLS = (
    Option(
        "tile_palette",
        msg("Tile palette"),
        msg(
            "Amber reads as a lit Imperial console. Steel is closest to the physical printed tiles."
        ),
        tuple(map(Choice, TilePalette, (msg("Amber"), msg("Steel")))),
    ),
    Option(
        "screen_color",
        msg("Screen color"),
        msg(
            "Recolors everything on screen that isn't white to a single chosen color — a true"
            " monochrome display, independent of the tile palette above."
        ),
        (Choice("off", msg("Off")), *_COLORS),
    ),
    Option(
        "detail_rows",
        msg("Aurebesh detail rows"),
        msg(
            "The fine printed detail on each tile face. Turn off if tiles feel busy at small"
            " sizes — frame, count marks and the value glyph still carry the read."
        ),
        OFF_ON,
    ),
    Option(
        "voice",
        msg("Voice"),
        msg(
            "Gritty Vocalizer (square wave + ring-mod) is the default. Clean Droid is a softer"
            " sine/triangle voice. Music Box adds a bell-like decay to every cue."
        ),
        tuple(
            map(Choice, VoiceName, (msg("Gritty Vocalizer"), msg("Clean Droid"), msg("Music Box")))
        ),
    ),
    Option(
        "octave",
        msg("Octave"),
        msg(
            "Shifts every cue up or down in register — lower reads heavier and more mechanical,"
            " higher reads brighter and smaller."
        ),
        tuple(map(Choice, range(-2, 3), ("-2", "-1", msg("Standard"), "+1", "+2"))),
    ),
)
