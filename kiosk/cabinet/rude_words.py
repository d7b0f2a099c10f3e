"""Keeps rude words off a screen that the public sees: initials, names and join codes."""

import re
import unicodedata
from collections.abc import Iterable

# Refused only as a whole name, since each sits inside innocent ones such as CASSIE or DICKENS.
_WHOLE = """
    anal anus arse ass boob boobs butt clit cnt cock cok coc coon crap cum cun dago damn
    dck dic dick dik dix dyke fag fap fck fcu fku fuc fuk fuq fux gay gook gyp heil hoe homo
    hor jap jew jiz kkk kike kock kok kum kys muff nazi ngr nig nob nzi orgy paki pedo penis
    perv piss poo poof poon poop porn prick pube pus rape rapist scum semen sex sexy shag sht
    slag smut spaz spic stfu suck tit tits turd twat vag wank wog wop wtf xxx
"""
# These are refused wherever they appear, but for the places where names have them.
_ANYWHERE = """
    asshole bastard bitch blowjob bollock chink cunt dickhead dildo faggot fck fuck hitler jizz
    kkk nigga nigger pussy retard shit slut tranny vagina wanker whore
"""
# South Asian and Japanese names, by their stems: HARSHIT, RAKSHIT, ISHITA, SHITAL, YOSHITO.
_IN_NAMES = re.compile("(ar|[aei]k|^k|i|^ru|^a)shit(?!ty|he|bag|fa)|shit(?=[aiou])(?!ass)|sachink")
# Letters that Unicode does not take apart into a plain one and its accent.
_STROKED = str.maketrans("øłđðħŧıəþ", "olddhtiep") | str.maketrans({"æ": "ae", "œ": "oe"})
_WHOLE_WORDS, _WORST_WORDS = frozenset(_WHOLE.split()), tuple(_ANYWHERE.split())
_LOOKALIKES = tuple(str.maketrans("0123456789@$!", f"o{one}zeasgtbgasi") for one in "il")


def is_rude(text: str, extra_words: Iterable[str] = ()) -> bool:
    """Whether `text` reads as a listed word, in any case, spaced out, accented or in digits.

    The operator's `extra_words` are matched as whole names, or whole words of one.
    """
    extras = {_letters(_unaccented(word).translate(_LOOKALIKES[0])) for word in extra_words}
    whole = _WHOLE_WORDS | extras
    names = _readings(text).union(*(_readings(word) for word in text.split()))
    rests = [_IN_NAMES.sub("-", name) for name in names]
    return bool(names & whole) or any(word in rest for rest in rests for word in _WORST_WORDS)


def _readings(text: str) -> set[str]:
    """The text's letters, with digits both dropped and read as the letters that they resemble."""
    folded = _unaccented(text)
    spellings = [folded.translate(table) for table in _LOOKALIKES]
    return {_letters(spelling) for spelling in (folded, *spellings)} - {""}


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(part for part in parts if not unicodedata.combining(part))


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text)
