"""The badges, in words."""

from typing import NamedTuple

from kiosk.games.badges import Badge
from kiosk.i18n import msg


class BadgeWords(NamedTuple):
    name: str
    deed: str


BADGES = {
    Badge.FIRST_DECIO: BadgeWords(msg("Decio!"), msg("Win a game of Rianza by calling DECIO.")),
    Badge.FULL_MATCH: BadgeWords(msg("Full Match"), msg("Have a Full Match challenged.")),
    Badge.BARE_FACED: BadgeWords(msg("Bare-Faced"), msg("Call DECIO on a bluff.")),
    Badge.COMEBACK: BadgeWords(
        msg("Comeback"), msg("Win after your hand has grown to twelve tiles.")
    ),
    Badge.CLEAN_HANDS: BadgeWords(
        msg("Clean Hands"), msg("Call DECIO without one bluff all game.")
    ),
    Badge.BLOODHOUND: BadgeWords(msg("Bloodhound"), msg("Catch three bluffs in one game.")),
    Badge.QUICK_DRAW: BadgeWords(msg("Quick Draw"), msg("Be rid of seven tiles in two rounds.")),
    Badge.CLEANED_OUT: BadgeWords(
        msg("Cleaned Out"), msg("Win at Rianza by leaving nobody else an ante.")
    ),
    Badge.LAST_STANDING: BadgeWords(msg("Last Standing"), msg("Win a game of Hintaro.")),
    Badge.PERFECT_THROW: BadgeWords(msg("Perfect Throw"), msg("Win a pot with Tukar-Kulro.")),
    Badge.STONE_FACE: BadgeWords(
        msg("Stone Face"), msg("Make everyone fold three times in a game of Hintaro.")
    ),
    Badge.LAST_CHIP: BadgeWords(
        msg("Last Chip"), msg("Win at Hintaro after falling to two credits.")
    ),
    Badge.HAT_TRICK: BadgeWords(msg("Hat Trick"), msg("Win three pots in a row at Hintaro.")),
    Badge.FULL_TABLE: BadgeWords(msg("Outnumbered"), msg("Beat four droids at once.")),
    Badge.GIANT_KILLER: BadgeWords(
        msg("Giant Killer"), msg("Beat a droid that plays as a Master.")
    ),
    Badge.SHARP: BadgeWords(
        msg("Sharp"), msg("Reach an accuracy of 95 in a full game, with no hint.")
    ),
    Badge.LONG_ODDS: BadgeWords(
        msg("Long Odds"), msg("Win after your chance has fallen under one in ten.")
    ),
    Badge.ON_A_ROLL: BadgeWords(msg("On a Roll"), msg("Win five games in a row against droids.")),
    Badge.ROLL_CALL: BadgeWords(msg("Roll Call"), msg("Beat each of the five droids.")),
    Badge.BACK_DOOR: BadgeWords(msg("Back Door"), msg("Win a back room of the Circuit.")),
    Badge.DAREDEVIL: BadgeWords(msg("Daredevil"), msg("Win all three back rooms in one run.")),
    Badge.HOUSE_BREAKER: BadgeWords(
        msg("House Breaker"), msg("Clear the Circuit without a continue.")
    ),
    Badge.TOP_DOG: BadgeWords(msg("Top Dog"), msg("Win three games of one series among friends.")),
    Badge.KNOCKOUT: BadgeWords(msg("Knockout"), msg("Win the final of a knockout.")),
}
