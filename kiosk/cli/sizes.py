"""The `--size WxH` flag."""

import re

import click

_LEAST, _MOST = 64, 7680


def _parse(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX]\s*([0-9]{1,5})\s*", text)
    if not found or not all(_LEAST <= int(side) <= _MOST for side in found.groups()):
        raise click.BadParameter(f"write it as 1280x720, with each side from {_LEAST} to {_MOST}.")
    return int(found[1]), int(found[2])


size_option = click.option("--size", metavar="WxH", callback=_parse, help="The size in pixels.")
