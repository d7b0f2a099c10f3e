"""The words that no snapshot carries: the page's own, the web process's refusals, and the rules.

The kiosk translates them once, so that the web process needs no catalogue.
"""

from typing import Any

from kiosk.games.registry import GAMES
from kiosk.i18n import Language, msg
from kiosk.narration.narrator import narrator_type
from kiosk.net.phones.snapshots import as_json

PAGE = {
    "connecting": msg("Connecting…"),
    "reconnecting": msg("Reconnecting…"),
    "needsScript": msg("This page needs JavaScript."),
    "unreached": msg("The cabinet cannot be reached. Check your Wi-Fi."),
    # With no seat.
    "joinATable": msg("Join a table"),
    "code": msg("Code"),
    "askCode": msg("The four-letter code"),
    "findTable": msg("FIND THE TABLE"),
    "takeASeat": msg("Take a seat"),
    "yourName": msg("Your name"),
    "yourPortrait": msg("Your portrait"),
    "join": msg("JOIN"),
    "full": msg("Table full"),
    "fullHelp": msg("All five seats are taken. This page lets you in if one comes free."),
    "begun": msg("Game in progress"),
    "begunHelp": msg("You can join when the cabinet shows its next code."),
    "closed": msg("Table closed"),
    "farewell": msg("You have left the table. Thanks for playing!"),
    # Around a game.
    "lobby": msg("Waiting for START"),
    "lobbyHelp": msg("Press START on the cabinet when everyone has joined."),
    "leave": msg("LEAVE"),
    "waiting": msg("Waiting"),
    "stayPut": msg("Stay put"),
    "waitingHelp": msg("The table is being set. You keep your seat."),
    "over": msg("Game over"),
    "overHelp": msg("For a rematch, press START on the cabinet. You keep your seat."),
    "elsewhere": msg("Open in another tab"),
    "oneAtATime": msg("One at a time"),
    "elsewhereHelp": msg("Your seat is open in another tab."),
    "playHere": msg("PLAY HERE"),
    # In a game.
    "rules": msg("RULES"),
    "backToGame": msg("BACK TO THE GAME"),
    "hint": msg("HINT"),
    "hintCost": msg("costs points"),
    "less": msg("Less"),
    "more": msg("More"),
    "back": msg("I AM BACK"),
}

REFUSALS = {
    "no_page": msg("There is no such page."),
    "other_host": msg("Open the address that the big screen shows."),
    "other_origin": msg("Only the cabinet's own page may ask that."),
    "no_seat": msg("You have no seat at this table."),
    "unknown_act": msg("A phone cannot do that."),
    "too_many_codes": msg("Too many wrong codes. Try again in a minute."),
    "wrong_code": msg("No table has that code. Look at the big screen."),
    "no_answer": msg("The cabinet did not answer. Try again."),
    "not_json": msg("Send one flat JSON object."),
    "too_fast": msg("Not so fast."),
}


def words_in(language: Language) -> dict[str, Any]:
    rules = {
        game: [section for page in narrator_type(game).pages for section in page.sections]
        for game in GAMES
    }
    code = language.info().get("language", "en").replace("_", "-")
    words: dict[str, Any] = as_json({"page": PAGE, "refusals": REFUSALS, "rules": rules}, language)
    return words | {"language": code}
