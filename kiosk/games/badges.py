"""What a regular can earn. Each is for something done at the table, and none for spending."""

from enum import StrEnum


class Badge(StrEnum):
    """In the order that a card shows them. A card stores the values."""

    # A game reports these itself.
    FIRST_DECIO = "first-decio"
    FULL_MATCH = "full-match"
    BARE_FACED = "bare-faced"
    COMEBACK = "comeback"
    CLEAN_HANDS = "clean-hands"
    BLOODHOUND = "bloodhound"
    QUICK_DRAW = "quick-draw"
    CLEANED_OUT = "cleaned-out"
    LAST_STANDING = "last-standing"
    PERFECT_THROW = "perfect-throw"
    STONE_FACE = "stone-face"
    LAST_CHIP = "last-chip"
    HAT_TRICK = "hat-trick"
    # The cabinet gives these, in any game.
    FULL_TABLE = "full-table"
    GIANT_KILLER = "giant-killer"
    SHARP = "sharp"
    LONG_ODDS = "long-odds"
    ON_A_ROLL = "on-a-roll"
    ROLL_CALL = "roll-call"
    BACK_DOOR = "back-door"
    DAREDEVIL = "daredevil"
    HOUSE_BREAKER = "house-breaker"
    TOP_DOG = "top-dog"
    KNOCKOUT = "knockout"
