"""The lines of a score, in words."""

from kiosk.games.protocol import Difficulty, Feat
from kiosk.games.registry import GAMES
from kiosk.games.scoring import Merit, Multiplier
from kiosk.i18n import msg, plural
from kiosk.narration.narrator import narrator_type

LEVELS = {
    Difficulty.EASY: msg("Easy"),
    Difficulty.NORMAL: msg("Normal"),
    Difficulty.HARD: msg("Hard"),
    Difficulty.MASTER: msg("Master"),
}


def name_feat(feat: Feat) -> str:
    match feat.kind:
        case Merit.VICTORY:
            return msg("Victory")
        case Merit.GAME_PLAYED:
            return msg("Game played")
        case Merit.HINTS_TAKEN:
            return msg("Hints taken: {n}", n=feat.times)
        case Merit.TABLE:
            return msg("Table {table}", table=feat.times)
    tables = (narrator_type(game).feats for game in GAMES)
    return next(names[feat.kind] for names in tables if feat.kind in names)


def name_multiplier(multiplier: Multiplier) -> str:
    if isinstance(multiplier.cause, Difficulty):
        return LEVELS[multiplier.cause]
    return plural("You and {n} droid", "You and {n} droids", multiplier.cause)
