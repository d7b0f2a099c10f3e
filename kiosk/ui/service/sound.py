"""The volumes, and the sound test."""

from functools import partial

from kiosk.cabinet.config.schema import AttractSound
from kiosk.i18n import msg
from kiosk.synth.cues import TUNES, Cue
from kiosk.ui.kit.sound import Music
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Choice, Row, named

_ATTRACT = tuple(map(Choice, AttractSound, (msg("Off"), msg("Occasional"), msg("Always"))))


class SoundPage(ServicePage):
    name = "service_sound"
    title = msg("SOUND")
    _cue = Cue.TONE
    _tune = ""

    def music(self) -> Music | None:
        return Music(self._tune) if self._tune else None

    def rows(self) -> list[Row]:
        sound = self.host.config.sound
        tunes = (Choice("", msg("Off")), *(Choice(tune, _by_name(tune)) for tune in TUNES.values()))
        cues = tuple(
            Choice(cue, _by_name(cue)) for cue in sorted(Cue, key=lambda cue: cue is not Cue.TONE)
        )
        test_help = msg("Left and right play each cue in turn. The tone is A4, for setting levels.")
        return [
            self.setting(
                "sound.volume",
                msg("Volume"),
                msg("From 0 to 100."),
                _volumes(sound.volume),
                partial(self.host.cue, Cue.COIN),
            ),
            self.setting(
                "sound.attract",
                msg("Attract tune"),
                msg("Occasional is one lap of the loop in three."),
                _ATTRACT,
            ),
            Row(msg("Sound test"), test_help, cues, self._cue, self._play),
            Row(msg("Play it again"), test_help, action=lambda: self._play(self._cue)),
            self.setting(
                "sound.music_volume",
                msg("Music volume"),
                msg("A share of the volume. At 0 there is no music."),
                _volumes(sound.music_volume),
            ),
            Row(
                msg("Music test"),
                msg("Plays a piece with every layer, if music is on in the options."),
                tunes,
                self._tune,
                partial(setattr, self, "_tune"),
            ),
            self.setting(
                "sound.device",
                msg("Output"),
                msg("Where sound goes. After a change, try it with the sound test."),
                (
                    Choice(None, msg("Default")),
                    *(Choice(name, name) for name in self.host.sound.outputs),
                ),
            ),
        ]

    def _play(self, cue: Cue) -> None:
        self._cue = cue
        self.host.cue(cue)


def _by_name(cue: str) -> str:
    """As `cantina sound` knows it."""
    return f'"{cue}"'


def _volumes(current: int) -> tuple[Choice, ...]:
    return named(sorted({*range(0, 101, 5), current}))
