"""Keeps a run's settings true to the books that it opens, whatever file it is given, or none."""

import os
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from kiosk.cabinet.config.currencies import decimals_of, may_be_the_same
from kiosk.cabinet.config.layers import Values
from kiosk.cabinet.config.pricing import Pricing
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import Layer, Settings
from kiosk.cabinet.money import books
from kiosk.cabinet.store.changes import Change

_GUARDS = {"cabinet.locked": False, "cabinet.service_pin": None, "pricing.free_play": True}


def last_config_file(db: Connection) -> Path | None:
    (name,) = db.execute("SELECT config_file FROM cabinet").fetchone()
    return Path(os.fsdecode(name)) if name else None


def settings_for(
    db: Connection,
    file: Path | None,
    values: Values,
    save: Callable[[Change], object] = lambda change: None,
) -> Settings:
    """The settings that a file's values make. A file that would falsify the books is refused."""
    if file and not values and db.execute("SELECT guarded FROM cabinet").fetchone()[0]:
        raise ConfigError(
            f"{file}: the file is empty, but this cabinet was locked or had a price. A power cut"
            " during a save can do that; write its settings again. For free play with no lock,"
            " write: pricing: {free_play: true}"
        )
    settings = Settings(values, db, save, _inherited(db, file, values))
    if cure := _relabelling(db, settings.config.pricing):
        raise ConfigError(f"{file}: {cure}")
    if file:
        guarded = any(values.get(key, usual) != usual for key, usual in _GUARDS.items())
        known = [os.fsencode(file.absolute()), guarded, settings.config.cabinet.day_starts]
        update = "UPDATE cabinet SET config_file = ?, guarded = ?, day_starts = ?"
        save(lambda db: db.execute(update, known))
    return settings


def _inherited(db: Connection, file: Path | None, values: Values) -> Values:
    """A run that sets no price has no business changing the purse's."""
    kept: Values = {} if file else {"cabinet.day_starts": books.read_day_starts(db)}
    offers = list(books.read_purse(db).offers)
    if not offers or "pricing.price" in values or values.get("pricing.free_play") is False:
        return kept
    single = next(offer for offer in offers if offer[1] == 1)
    offers.remove(single)
    kept |= {"pricing.price": single[0], "pricing.bundles": dict(offers)}
    for (key,) in db.execute("SELECT key FROM settings WHERE layer = ?", [Layer.OPERATOR]):
        kept.pop(key, None)  # so that the service menu can still reset it
    return kept | {"pricing.currency": books.read_currency(db)}


def _relabelling(db: Connection, pricing: Pricing) -> str | None:
    """Why this currency cannot count the money that the books hold, and the cure."""
    old, new = books.read_currency(db), pricing.currency
    if old == new or not books.hold_money(db):
        return None
    if not may_be_the_same(old, new):
        change = f"the books are kept in {old}, but the file's currency is {new}"
    elif (
        decimals_of(old) != decimals_of(new)
        and (pricing.price, 1) not in books.read_purse(db).offers
    ):
        # With the same number for a price, only its label has been mended.
        change = f"the books count {old} with {decimals_of(old)} decimals, not {decimals_of(new)}"
    else:
        return None
    return (
        f"{change}, and money cannot be converted. Put pricing.currency back; or, to start new"
        " books, move the state folder away or choose another --state-dir."
    )
