"""The volume, and the sound test."""

from functools import partial

from kiosk.cabinet.config.schema import AttractSound
from kiosk.synth.cues import Cue
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Choice, Row, named


class SoundPage(ServicePage):
    name = "service_sound"
    title = "SOUND"
    _cue = Cue.TONE

    def rows(self) -> list[Row]:
        volumes = named(sorted({*range(0, 101, 5), self.host.config.sound.volume}))
        cues = tuple(
            Choice(cue, cue.value) for cue in sorted(Cue, key=lambda cue: cue is not Cue.TONE)
        )
        test_help = "Left and right play each cue in turn. The tone is A4, for setting levels."
        return [
            self.setting(
                "sound.volume",
                "Volume",
                "From 0 to 100.",
                volumes,
                partial(self.host.cue, Cue.COIN),
            ),
            self.setting(
                "sound.attract",
                "Attract tune",
                "Occasional is one lap of the loop in three.",
                named(AttractSound),
            ),
            Row("Sound test", test_help, cues, self._cue, self._play),
            Row("Play it again", test_help, action=lambda: self._play(self._cue)),
        ]

    def _play(self, cue: Cue) -> None:
        self._cue = cue
        self.host.cue(cue)
