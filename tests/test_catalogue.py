import pytest

from scripts.catalogue import TEMPLATE, template


def source(folder, code):
    (folder / "words.py").write_text(f"from kiosk.i18n import msg, msg_as, plural\n{code}\n")
    return folder


def test_the_catalogue_is_up_to_date():
    assert TEMPLATE.read_text("utf-8") == template(), "Run python scripts/catalogue.py."


def test_every_kind_of_message_is_found_however_deep_it_lies(tmp_path):
    code = 'msg("Pay {sum}.", sum=str(plural("{n} play", "{n} plays", len(msg_as("key", "UP")))))'
    found = template(source(tmp_path, code))
    for entry in ('msgid "Pay {sum}."', 'msgid_plural "{n} plays"', 'msgctxt "key"\nmsgid "UP"'):
        assert entry in found


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("msg(words)", "must be a literal"),
        ('msg(f"{name} folds.")', "must be a literal"),
        ('msg("Yes" if won else "No")', "must be a literal"),
        ('plural("{n} play", many, 2)', "must be a literal"),
        ('msg("{name} folds.", who=name)', "nothing fills {name}"),
    ],
)
def test_a_message_that_could_not_be_translated_is_refused(tmp_path, code, complaint):
    with pytest.raises(SystemExit, match=f"words.py:2: .*{complaint}"):
        template(source(tmp_path, code))
