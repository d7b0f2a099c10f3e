"""The words that no snapshot carries: the page's own, the web process's refusals, and the rules.

The kiosk translates them once, so that the web process needs no catalogue.
"""

from typing import Any

from kiosk.games.registry import GAMES
from kiosk.i18n import Language, code_of, msg
from kiosk.narration.narrator import narrator_type
from kiosk.net.phones.snapshots import as_json

PAGE = {
    "connecting": msg("Connecting…"),
    "reconnecting": msg("Reconnecting…"),
    "needsScript": msg("This page needs JavaScript."),
    "unreached": msg("The cabinet cannot be reached. Check your Wi-Fi."),
    # With no seat.
    "joinATable": msg("Join a table"),
    "askCode": msg("The four-letter code"),
    "fourLetters": msg("A code has four letters. It is on the big screen."),
    "findTable": msg("FIND THE TABLE"),
    "takeASeat": msg("Take a seat"),
    "yourName": msg("Your name"),
    "yourPortrait": msg("Your portrait"),
    "portraitTaken": msg("That portrait has just been taken. Pick another."),
    "join": msg("JOIN"),
    "joinAgain": msg("JOIN AGAIN"),
    "full": msg("Table full"),
    "fullHelp": msg("All five seats are taken. This page lets you in if one comes free."),
    "begun": msg("Join the next game"),
    "begunHelp": msg("Join now, and you have a seat at the next game."),
    "reclaim": msg("Lost your page? Ask for your seat back."),
    "noSeat": msg("No seat"),
    # Around a game.
    "lobby": msg("Waiting for START"),
    "lobbyHelp": msg("Press START on the cabinet when everyone has joined."),
    "queued": msg("In the queue"),
    "queuedHelp": msg("You have a seat at the next game."),
    "knockout": msg("Knockout"),
    "asking": msg("Asking the table"),
    "askingHelp": msg("Have a friend press START on the cabinet, and say that it is you."),
    "waiting": msg("Changing the table"),
    "waitingHelp": msg("The next game is being chosen at the cabinet. You keep your seat."),
    "atTheTable": msg("At the table"),
    "leave": msg("LEAVE"),
    "leaveGame": msg("LEAVE THE GAME"),
    "reallyLeave": msg("YES, LEAVE"),
    "over": msg("Game over"),
    "overHelp": msg(
        "On the cabinet, START is a rematch and B changes the table. You keep your seat."
    ),
    "askSecret": msg("Enter the card's secret."),
    "chooseSecret": msg("Choose four moves, if you want a secret."),
    "noSecret": msg("NO SECRET"),
    "cancel": msg("CANCEL"),
    "moveU": msg("Up"),
    "moveD": msg("Down"),
    "moveL": msg("Left"),
    "moveR": msg("Right"),
    "review": msg("REVIEW"),
    "graph": msg("YOUR CHANCE OF WINNING"),
    "accuracy": msg("ACCURACY"),
    "luck": msg("Luck"),
    "play": msg("Play"),
    "youHeld": msg("YOU HELD"),
    "theRoll": msg("THE ROLL"),
    "done": msg("DONE"),
    "elsewhere": msg("Open in another tab"),
    "elsewhereHelp": msg("Your seat is open in another tab."),
    "playHere": msg("PLAY HERE"),
    # In a game.
    "rules": msg("RULES"),
    "react": msg("Say something"),
    "close": msg("Close"),
    "backToGame": msg("BACK TO THE GAME"),
    "paused": msg("PAUSED"),
    "secondsLeft": msg("Seconds left"),
    "rivals": msg("The other players"),
    "yourPieces": msg("Your pieces"),
    "news": msg("What has happened"),
    "yourClaim": msg("Your claim"),
    "credits": msg("cr"),
    "pairs": msg("PAIRS"),
    "picked": msg("PICKED"),
    "hint": msg("HINT"),
    "useHint": msg("USE IT"),
    "amount": msg("Amount"),
    "showdown": msg("SHOWDOWN"),
    "lookUp": msg("LOOK UP!"),
    "lookUpHelp": msg("It is on the big screen."),
    "gotIt": msg("GOT IT"),
    "callHelp": msg("Your hand is empty. Call it!"),
    "back": msg("I AM BACK"),
    "takeBack": msg("TAKE MY SEAT BACK"),
}

REFUSALS = {
    "other_host": msg("Open the address that the big screen shows."),
    "other_origin": msg("Only the cabinet's own page may ask that."),
    "no_seat": msg("You have no seat at this table."),
    "unknown_act": msg("A phone cannot do that."),
    "too_many_codes": msg("Too many wrong codes. Try again in a minute."),
    "wrong_code": msg("No table has that code. Look at the big screen."),
    "closed_code": msg("That table has closed. Look at the big screen for a new code."),
    "no_answer": msg("The cabinet did not answer. Try again."),
    "not_json": msg("Send one flat JSON object."),
    "too_fast": msg("Not so fast."),
}


def words_in(language: Language) -> dict[str, Any]:
    rules = {
        game: [section for page in narrator_type(game).pages for section in page.sections]
        for game in GAMES
    }
    code = code_of(language).replace("_", "-")
    words: dict[str, Any] = as_json({"page": PAGE, "refusals": REFUSALS, "rules": rules}, language)
    return words | {"language": code}
