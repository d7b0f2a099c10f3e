"""The routes. A phone gets its own seat's snapshots, and may ask only to play that seat."""

import hashlib
import html
import json
import re
import secrets
from pathlib import Path
from string import Template
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from kiosk.net.phones.limits import MOST_BYTES, Allowance
from kiosk.net.phones.relay import Relay, event
from kiosk.resources import resource

_PAGE = Path(__file__).with_name("page")
_COOKIE, _COOKIE_SECONDS = "seat", 12 * 3600
_ACTS = ("move", "hint", "react", "back", "leave", "card")
_UNCACHED = {"Cache-Control": "no-store"}


def application(relay: Relay, authority: str) -> Starlette:
    site = _Site(relay)

    async def refuse(request: Request, error: Exception) -> Response:
        """An error's detail is the key of one of our refusals, or else the words themselves."""
        assert isinstance(error, HTTPException)
        refusal = _words(relay, request)["refusals"].get(error.detail, error.detail)
        return JSONResponse({"refusal": refusal}, error.status_code, _UNCACHED)

    routes = [
        Route("/", site.page),
        Route("/events", site.events),
        Route("/rules", site.rules),
        Route("/door/{code}", site.admission),
        Route("/join", site.join, methods=["POST"]),
        Route("/act", site.act, methods=["POST"]),
        Mount("/page", StaticFiles(directory=_PAGE)),
        Mount("/art", StaticFiles(directory=resource("assets/art"))),
        Mount("/fonts", StaticFiles(directory=resource("assets/fonts"))),
        Route("/{code:path}", site.page),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(_OwnPageOnly, authority, relay)],
        exception_handlers={HTTPException: refuse},
        max_body_size=MOST_BYTES,
    )


class _OwnPageOnly:
    """Keeps another site, open on a guest's phone, from reaching the cabinet through it."""

    def __init__(self, app: ASGIApp, authority: str, relay: Relay) -> None:
        self._app, self._authority, self._relay = app, authority, relay

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, own, app = Request(scope).headers, f"http://{self._authority}", self._app
        refusals = _words(self._relay, Request(scope))["refusals"]
        if headers.get("host") != self._authority:
            app = Response(refusals["other_host"], 400)
        elif headers.get("origin", own if scope["method"] != "POST" else None) != own:
            app = Response(refusals["other_origin"], 403)
        await app(scope, receive, send)


class _Site:
    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._html = {code: _html(words) for code, words in relay.words.items()}
        self._wrong_codes = Allowance(5, 30, seconds=60)
        self._joins = Allowance(10, 20, seconds=1)
        self._acts = Allowance(30, 150, seconds=1)
        self._reactions = Allowance(1, 5, seconds=2)

    async def page(self, request: Request) -> Response:
        """The same page whatever was typed, in which the page itself then looks for a code."""
        return HTMLResponse(self._html[_language(self._relay, request)], headers=_UNCACHED)

    async def rules(self, request: Request) -> Response:
        return JSONResponse(_words(self._relay, request)["rules"], headers=_UNCACHED)

    async def admission(self, request: Request) -> Response:
        self._checked_code(request, request.path_params["code"])
        door = self._relay.doors[_language(self._relay, request)]
        return JSONResponse(door["admission"], headers=_UNCACHED)

    async def events(self, request: Request) -> Response:
        kind, language = "text/event-stream", _language(self._relay, request)
        if (key := _key(request.cookies.get(_COOKIE, ""))) not in self._relay.phones:
            return Response(
                event(self._relay.outside(key, language)), headers=_UNCACHED, media_type=kind
            )
        _spend(self._acts, key)
        request.scope["streams"] = True
        return StreamingResponse(
            self._relay.stream(key, language), headers=_UNCACHED, media_type=kind
        )

    async def join(self, request: Request) -> Response:
        asked = await _body(request)
        if _key(request.cookies.get(_COOKIE, "")) in self._relay.phones:
            return JSONResponse({})  # a second tap
        code = self._checked_code(request, str(asked.get("code")))
        _spend(self._joins, _address(request))
        token = secrets.token_urlsafe(16)
        response = await self._ask(request, _key(token), asked | {"act": "join", "code": code})
        response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax")
        return response

    async def act(self, request: Request) -> Response:
        if (key := _key(request.cookies.get(_COOKIE, ""))) not in self._relay.phones:
            raise HTTPException(403, "no_seat")
        if (asked := await _body(request)).get("act") not in _ACTS:
            raise HTTPException(400, "unknown_act")
        _spend(self._reactions if asked["act"] == "react" else self._acts, key)
        return await self._ask(request, key, asked)

    def _checked_code(self, request: Request, code: str) -> str:
        if (code := _plain(code)) in self._relay.closed_codes:
            raise HTTPException(404, "closed_code")  # a page that was left open is not guessing
        if self._wrong_codes.is_spent(_address(request)):
            raise HTTPException(429, "too_many_codes")
        if code not in self._relay.codes:
            self._wrong_codes.spend(_address(request))
            raise HTTPException(404, "wrong_code")
        return code

    async def _ask(self, request: Request, key: str, asked: dict[str, Any]) -> Response:
        try:
            refusal = await self._relay.ask(key, asked, _language(self._relay, request))
        except TimeoutError:
            raise HTTPException(503, "no_answer") from None
        if refusal:
            raise HTTPException(409, refusal)
        return JSONResponse({})


def _language(relay: Relay, request: Request) -> str:
    """The first of the phone's languages that the cabinet has. Browsers list the best first."""
    wanted = re.findall(r"(?:^|,) *(\w+)(?:-(\w+))?", request.headers.get("accept-language", ""))
    codes = (code for name, place in wanted for code in (f"{name}_{place}", name.lower()))
    return next((code for code in codes if code in relay.words), relay.language)


def _words(relay: Relay, request: Request) -> Any:
    return relay.words[_language(relay, request)]


def _html(words: dict[str, Any]) -> str:
    """The page comes with its words, so that it can say so when nothing else can be reached."""
    blanks = {**words["page"], "language": words["language"], "words": json.dumps(words["page"])}
    page = Template((_PAGE / "index.html").read_text(encoding="utf-8"))
    return page.substitute({name: html.escape(text) for name, text in blanks.items()})


async def _body(request: Request) -> dict[str, Any]:
    try:
        asked = await request.json()
    except (ValueError, RecursionError, ClientDisconnect):
        asked = None
    if not isinstance(asked, dict) or any(isinstance(v, list | dict) for v in asked.values()):
        raise HTTPException(400, "not_json")
    return asked


def _spend(allowance: Allowance, who: str) -> None:
    if not allowance.spend(who):
        raise HTTPException(429, "too_fast")


def _plain(typed: str) -> str:
    """A code without the spaces and stops that a phone's keyboard adds."""
    return "".join(filter(str.isalnum, typed.upper()))


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _key(token: str) -> str:
    """The kiosk and its store know a phone only by this."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
