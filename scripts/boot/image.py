"""The one disk image. Each finished stage is a snapshot inside it."""

import hashlib
import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

#: With its snapshots. The files that are unpacked for it take under 1 GB more, and only at first.
MOST_BYTES = 5 * 10**9


class Stage(NamedTuple):
    name: str
    minutes: int  # then it is stopped
    recipe: str  # if this changes, the stage is made again, and so are those after it
    make: Callable[["Image", int], None]


class Image:
    def __init__(self, folder: Path) -> None:
        self.folder, self.disk = folder, folder / "disk.qcow2"
        self.kernel, self.initrd = folder / "vmlinuz", folder / "initrd"

    def carry_on(self, stages: Sequence[Stage]) -> Sequence[Stage]:
        """Go back to the end of the last stage that still holds, and give those that remain."""
        kept, done = self._snapshots(), 0
        while done < min(len(kept), len(stages)) and kept[done] == _tag(stages[done]):
            done += 1
        for outdated in kept[done:]:
            self._snapshot("-d", outdated)
        if done:
            self._snapshot("-a", kept[done - 1])
        return stages[done:]

    def keep(self, stage: Stage) -> None:
        self._snapshot("-c", _tag(stage))

    def _snapshots(self) -> list[str]:
        if not self.disk.exists():
            return []
        facts = json.loads(
            subprocess.check_output(["qemu-img", "info", "--output=json", self.disk])
        )
        return [snapshot["name"] for snapshot in facts.get("snapshots", ())]

    def _snapshot(self, action: str, tag: str) -> None:
        subprocess.run(["qemu-img", "snapshot", action, tag, self.disk], check=True)


def _tag(stage: Stage) -> str:
    return f"{stage.name}-{hashlib.sha256(stage.recipe.encode()).hexdigest()[:12]}"
