import pytest

from kiosk.cabinet.rude_words import is_rude


@pytest.mark.parametrize(
    "text",
    [
        "ASS",
        "a55",
        "KKK",
        "F U K",
        "T1T",
        "S1UT",
        "FUCKER",
        "xSHITx",
        "BIG DICK",
        "COCK1",
        "FÜCK",
        "SHÌT",
        "CØCK",
        "SŁUT",
        "BULLSHIT",
        "NO SHIT",
        "SHITASS",
        "ASHITTY",
    ],
)
def test_a_rude_name_is_refused_however_it_is_spelt(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    "text", ["", "AAA", "P1", "007", "CASSIE", "DICKENS", "TITUS", "ESSEX", "HANCOCK", "NIGEL"]
)
def test_an_innocent_name_may_hold_a_short_rude_word(text):
    assert not is_rude(text)


@pytest.mark.parametrize("name", ["Harshit", "Ishita", "Kshitij", "Rakshit", "Yoshito", "Sachin K"])
def test_a_real_name_may_hold_a_long_one(name):
    assert not is_rude(name)


def test_the_operator_adds_whole_words():
    extra = ["Bob", "666", "r2d", ""]
    assert all(is_rude(name, extra) for name in ("BOB", "B0B", "666", "R2D"))
    assert not any(is_rude(name, extra) for name in ("BOBBY", "RD", "667", ""))


@pytest.mark.parametrize("text", ["PUTA", "Coño", "MI3RDA", "cabrón", "Arsch", "SCHEIßE", "F0TZE"])
def test_spanish_and_german_are_covered(text):
    assert is_rude(text)


def test_ordinary_spanish_and_german_names_get_in():
    names = "Concha Pilar Vergara Conor Iñaki Lucía Paco Pepa Moroni Thure Marsch Jürgen Uschi"
    assert [name for name in names.split() if is_rude(name)] == []
