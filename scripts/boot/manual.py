"""The commands in docs/booting.md, so that what is tested is what an owner would type."""

import re
from pathlib import Path

PROJECT = Path(__file__).parents[2]
REBOOT = "sudo reboot"


def steps(heading: str) -> list[str]:
    """The lines of every `sh` block under a heading."""
    page = (PROJECT / "docs/booting.md").read_text("utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    blocks = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    return "".join(blocks).splitlines()
