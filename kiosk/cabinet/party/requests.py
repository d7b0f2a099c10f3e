"""What a phone may ask. It comes from strangers, so nothing else is understood."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from kiosk.cabinet.regulars.card import SECRET_LENGTH, SECRET_MOVES
from kiosk.i18n import msg

REACTIONS = (msg("Ha!"), msg("Liar!"), msg("Nice one."), msg("Ouch."), msg("Any day now..."))

_Text = Annotated[str, Field(max_length=100)]


class RefusedError(Exception):
    """Says to a guest why not."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class _Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)


class Join(_Request):
    act: Literal["join"]
    code: _Text
    name: _Text
    portrait: _Text = ""
    token: _Text = ""  # which the page made up and keeps, so that a card can know it again


class TakeCard(_Request):
    """For the card in the guest's name, or for a new one if there is none."""

    act: Literal["card"]
    token: Annotated[str, Field(min_length=16, max_length=100)]
    secret: Annotated[str, Field(pattern=f"^([{SECRET_MOVES}]{{{SECRET_LENGTH}}})?$")] = ""


class Choose(_Request):
    """`turn` names the decision, so that a late or second tap is refused.

    `answer` counts through the legal moves.
    """

    act: Literal["move"]
    turn: _Text
    answer: Annotated[int, Field(ge=0)]


class AskHint(_Request):
    act: Literal["hint"]
    turn: _Text


class React(_Request):
    act: Literal["react"]
    reaction: Annotated[int, Field(ge=0, lt=len(REACTIONS))]


class Presence(_Request):
    """A phone is back at its player's word, or its stream has opened or closed."""

    act: Literal["back", "leave", "connected", "disconnected"]


Request = Join | TakeCard | Choose | AskHint | React | Presence
_REQUEST: TypeAdapter[Request] = TypeAdapter(
    Annotated[Request, Field(discriminator="act")], config=ConfigDict(defer_build=True)
)


def understood(asked: object) -> Request:
    try:
        return _REQUEST.validate_python(asked)
    except ValidationError:
        raise RefusedError(msg("The cabinet did not understand that.")) from None
