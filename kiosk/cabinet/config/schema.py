"""Every setting and what it may be. `config/default.yaml` holds the defaults."""

import re
from enum import StrEnum
from ipaddress import ip_address
from typing import Annotated, Any

from pydantic import AfterValidator, Field, create_model

from kiosk import languages
from kiosk.cabinet.config.controls import Controls
from kiosk.cabinet.config.display import DisplaySettings
from kiosk.cabinet.config.hours import ClockTime, HoursSettings
from kiosk.cabinet.config.mqtt import MqttSettings, WholePath
from kiosk.cabinet.config.pin import check_pin
from kiosk.cabinet.config.pricing import Pricing
from kiosk.cabinet.config.section import Section
from kiosk.cabinet.spelling import OFF_WORDS, fold, pick, quote
from kiosk.errors import UserError
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, BaseRules, Difficulty
from kiosk.games.registry import GAMES
from kiosk.hw.specs import DeviceSpec

SCREEN_COLORS = {
    "amber": "#FFB020",
    "green": "#3CF078",
    "blue": "#46B4FF",
    "red": "#FF5040",
    "cyan": "#30F0F0",
    "gold": "#FFD700",
    "lime": "#A0FF30",
    "magenta": "#FF40FF",
    "orange": "#FF8020",
    "pink": "#FF80C0",
    "purple": "#B060FF",
    "teal": "#20C8B0",
    "violet": "#9070FF",
    "white": "#FFFFFF",
    "yellow": "#FFF030",
}


class ConfigError(UserError):
    """A setting is wrong or ambiguous. The message says where, why and how to mend it."""


class DiceFaces(StrEnum):
    NUMERALS = "numerals"
    SPIKE = "spike"
    AUREBESH = "aurebesh"


class TilePalette(StrEnum):
    AMBER = "amber"
    STEEL = "steel"


class VoiceName(StrEnum):
    GRITTY = "gritty"
    DROID = "droid"
    MUSIC_BOX = "music-box"


class AttractSound(StrEnum):
    OFF = "off"
    OCCASIONAL = "occasional"
    ALWAYS = "always"


class GameSpeed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"


class Mode(StrEnum):
    SINGLE = "single"
    CIRCUIT = "circuit"
    FRIENDS = "friends"
    KNOCKOUT = "knockout"


def _screen_color(text: str) -> str:
    if re.fullmatch("#[0-9A-Fa-f]{6}", text):
        return text.upper()
    if re.fullmatch("#.*|[0-9A-Fa-f]{6}", text):
        raise ValueError(f'{quote(text)} is not a colour. Write "#" and six hex digits: "#33FF66".')
    if text.casefold() in OFF_WORDS:
        return "off"
    return pick(text, ["off", *SCREEN_COLORS], 'a colour name or "#RRGGBB"')


def _address(text: str) -> str:
    if text.casefold() == "auto":
        return "auto"
    try:
        address = ip_address(text)
    except ValueError:
        address = None
    if address is None or address.is_unspecified or address.is_multicast:
        raise ValueError(
            f"{quote(text)} is not an address that a phone can open. Write auto, or this"
            " machine's numeric address, such as 192.168.1.20."
        )
    return str(address)


def _word(text: str) -> str:
    if not any(char.isalnum() for char in text):
        raise ValueError(f"{quote(text)} has no letter or digit. Write a word, or remove it.")
    return text


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError("this has a control character. Write plain text, on one line.")
    return text


def _no_repeats(games: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(games)) < len(games):
        raise ValueError("a game is listed twice. Remove one.")
    return games


_Notice = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_printable)]
_GameName = Annotated[str, AfterValidator(lambda name: pick(name, GAMES, "a game"))]


def _language(text: str) -> str:
    """`de`, `DE` and `de_AT.UTF-8` are all German."""
    general = re.split("[-_.]", text)[0]
    exact = fold(text) in map(fold, languages.codes())
    return pick(text if exact else general, languages.codes(), "a language of this cabinet")


class Cabinet(Section):
    name: Annotated[str, Field(max_length=32), AfterValidator(_printable)] | None
    messages: Annotated[tuple[_Notice, ...], Field(max_length=20)]
    language: Annotated[str, AfterValidator(_language)]
    locked: bool
    idle_seconds: Annotated[int, Field(ge=0, le=86_400)]
    service_pin: Annotated[str, AfterValidator(check_pin)] | None
    service_button_behind_door: bool
    day_starts: ClockTime
    trial: bool

    @property
    def shuts_service(self) -> bool:
        """Whether nothing would keep a guest out of a locked cabinet's service menu."""
        return self.locked and not (self.service_pin or self.service_button_behind_door)


class Options(Section):
    dice_faces: DiceFaces
    aurebesh_all: bool
    sound: bool
    rule_reminder: bool
    auto_advance: bool
    tile_palette: TilePalette
    screen_color: Annotated[str, AfterValidator(_screen_color)]
    detail_rows: bool
    voice: VoiceName
    octave: Annotated[int, Field(ge=-2, le=2)]
    music: bool
    game_speed: GameSpeed
    reduced_motion: bool

    @property
    def screen_rgb(self) -> tuple[int, int, int] | None:
        """The screen colour, or None when it is off."""
        if self.screen_color == "off":
            return None
        code = SCREEN_COLORS.get(self.screen_color, self.screen_color)
        red, green, blue = bytes.fromhex(code[1:])
        return red, green, blue


class SoundSettings(Section):
    volume: Annotated[int, Field(ge=0, le=100)]
    music_volume: Annotated[int, Field(ge=0, le=100)]
    attract: AttractSound
    device: Annotated[str, Field(max_length=200), AfterValidator(_printable)] | None


class TableSettings(Section):
    mode: Mode
    opponents: Annotated[int, Field(ge=MIN_SEATS - 1, le=MAX_SEATS - 1)]
    difficulty: Difficulty


class PhoneSettings(Section):
    enabled: bool
    port: Annotated[int, Field(ge=1, le=65_535)]
    address: Annotated[str, AfterValidator(_address)]


class BackupSettings(Section):
    folder: WholePath | None


class ScoreSettings(Section):
    blocked_words: Annotated[
        tuple[Annotated[str, Field(max_length=20), AfterValidator(_word)], ...],
        Field(max_length=2_000),
    ]


class Config(Section):
    games: Annotated[tuple[_GameName, ...], Field(min_length=1), AfterValidator(_no_repeats)] = (
        tuple(GAMES)
    )
    cabinet: Cabinet
    pricing: Pricing
    options: Options
    sound: SoundSettings
    display: DisplaySettings
    table: TableSettings
    scores: ScoreSettings
    hours: HoursSettings
    backups: BackupSettings
    phones: PhoneSettings
    mqtt: MqttSettings | None
    controls: Controls
    devices: Annotated[tuple[DeviceSpec, ...], Field(max_length=16)]

    def rules_for(self, game: str) -> BaseRules:
        """The choices and house rules of a game."""
        rules: BaseRules = getattr(self, game)
        return rules


_game_sections: dict[str, Any] = {name: (game.rules, game.rules()) for name, game in GAMES.items()}
#: `Config` with a section for each registered game. Every configuration is one of these.
FullConfig: type[Config] = create_model("FullConfig", __base__=Config, **_game_sections)
