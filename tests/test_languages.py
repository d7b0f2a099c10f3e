"""Spanish and German: that they are whole, and are chosen, written and drawn as they should be."""

import tomllib
from datetime import date

import pytest
from babel.messages.pofile import read_po

from kiosk import languages
from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.settings import load_config
from kiosk.errors import UserError
from kiosk.games.cast import Droid
from kiosk.i18n import ENGLISH, dated, msg, number, plural, translate, weekday
from kiosk.resources import resource
from kiosk.ui.paint import metrics
from kiosk.ui.paint.theme import Font

SHIPPED = pytest.mark.parametrize("code", languages.codes()[1:])


def messages(name):
    with resource(f"assets/locale/{name}").open("rb") as file:
        return {(each.context, each.id): each for each in read_po(file) if each.id}


@SHIPPED
def test_every_message_is_translated_with_its_blanks(code):
    template, said = messages("cantina.pot"), messages(f"{code}.po")
    assert said.keys() == template.keys()
    for each in said.values():
        assert all([each.string] if isinstance(each.string, str) else each.string), each.id
        assert languages.blanks(each.string) == languages.blanks(each.id), each.id


@SHIPPED
@pytest.mark.parametrize("droid", Droid)
def test_a_droid_has_fifty_short_lines_of_its_own(code, droid):
    english, book = (
        tomllib.loads(resource(f"assets/lines/{folder}/{droid.lower()}.toml").read_text("utf-8"))
        for folder in (".", code)
    )
    assert book["screens"].keys() == english["screens"].keys()
    assert all(topics.keys() <= english[section].keys() for section, topics in book.items())
    del book["screens"]["hint"]
    lines = [line for topics in book.values() for said in topics.values() for line in said]
    assert len(set(lines)) == len(lines) >= 50
    assert max(map(len, lines)) <= 40


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["12,345", "€1,234.50", "2026-03-01", "Sunday", "2,000 TOKENS"]),
        ("de", ["12.345", "1.234,50 €", "01.03.26", "Sonntag", "2.000 MARKEN"]),
        ("es", ["12.345", "1.234,50 €", "1/3/26", "domingo", "2.000 FICHAS"]),
    ],
)
def test_numbers_money_and_dates_are_written_as_the_language_does(tmp_path, code, written):
    (file := tmp_path / "c.yaml").write_text("pricing: {currency: EUR}")
    euros, day = load_config(file).pricing.currency, date(2026, 3, 1)
    sums = format_money(123450, euros), format_money(2000, "tokens")
    told = (number(12345), sums[0], dated(day), weekday(day), sums[1])
    assert [translate(each, languages.load(code)) for each in told] == written


@pytest.mark.parametrize("word", ["de", "DE", "de_AT.UTF-8", "de-CH"])
def test_a_language_may_be_written_as_a_locale(tmp_path, word):
    (file := tmp_path / "c.yaml").write_text(f"cabinet: {{language: {word}}}")
    assert load_config(file).cabinet.language == "de"


def test_an_unknown_language_is_refused_with_those_on_offer(tmp_path):
    (file := tmp_path / "c.yaml").write_text("cabinet: {language: klingon}")
    with pytest.raises(UserError, match="en, de, es"):
        load_config(file)


def test_a_translator_s_slip_is_english_and_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "resource", lambda path: tmp_path / path.rpartition("/")[2])
    entries = {"{name} folds.": "{nom} passe.", "{name} checks.": "{name", "BACK": "RETOUR"}
    text = "".join(f'msgid "{english}"\nmsgstr "{said}"\n\n' for english, said in entries.items())
    (tmp_path / "fr.po").write_text(text, "utf-8-sig")
    (tmp_path / "it.po").write_bytes(b"\xff\xfe nonsense")
    french = languages.load.__wrapped__("fr")
    told = (msg("{name} folds.", name="BO"), msg("{name} checks.", name="BO"), msg("BACK"))
    assert [translate(each, french) for each in told] == ["BO folds.", "BO checks.", "RETOUR"]
    assert translate(plural("{n} round", "{n} rounds", 2), french) == "2 rounds"
    assert languages.load.__wrapped__("it") is ENGLISH


def test_an_accent_keeps_its_typeface_and_in_aurebesh_its_base_letter():
    faces = {metrics.face(Font.BOLD, 24, letter).path for letter in "AáñÑüÄß¿¡"}
    assert len(faces) == 1
    assert metrics.spelt("¿Größe AÑO?", Font.AUREBESH) == "Grosse ANO?"


def test_a_guest_s_language_lasts_until_attract_returns_and_is_not_the_operator_s(open_cabinet):
    cabinet = open_cabinet("cabinet: {language: de}")
    assert "SCHLÄGST DU DIE DROIDEN?" in cabinet.text
    cabinet.press("down", "start")
    assert "PULSA START PARA EMPEZAR" in cabinet.text
    cabinet.press("service")
    assert "SERVICEMENÜ" in cabinet.text
    cabinet.console.home()
    cabinet.wait(0.1)
    assert "SCHLÄGST DU DIE DROIDEN?" in cabinet.text


def test_the_droids_speak_the_guest_s_language(open_cabinet):
    cabinet = open_cabinet("cabinet: {language: es}\ntable: {mode: circuit}")
    cabinet.press("start", "start")
    cabinet.wait(2, 0.5)
    (said,) = cabinet.events("say")
    assert said["line"] in resource("assets/lines/es/n0-p3.toml").read_text("utf-8")
