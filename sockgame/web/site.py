"""The pages and their files. But for the `guarded` routes, nothing is private or is changed."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from sockgame.art.drawing import stored_names, stored_svg
from sockgame.art.fonts import FREDOKA
from sockgame.art.palette import TEAM_LOOKS
from sockgame.art.socks import sock_svg
from sockgame.art.supernatural import picture_svg
from sockgame.sheets.pictures import smaller_photo
from sockgame.store.item_sets import MAX_ITEMS, picture_path
from sockgame.text import Language, tr
from sockgame.web.pictures import lettered_item_svg, palette_css
from sockgame.words.languages import LOCALES, first_known, room

PAGES = ("referee", "watch", "overlay", "seat", "buttons", "photos")
MAX_ITEM_NAME = 200
SMALL_SIDE_PX = 192

_STATIC = files("sockgame.web") / "static"
_TYPES = {
    "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
    "ttf": "font/ttf", "png": "image/png",
}  # fmt: skip
_HEADERS = {
    # Older Safaris do not count a page's own WebSocket as 'self'.
    "content-security-policy": "default-src 'self'; img-src 'self' data:; connect-src 'self' ws:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
}


class _File:
    def __init__(self, body: bytes | str, suffix: str) -> None:
        self._body = body.encode() if isinstance(body, str) else body
        self._type = _TYPES[suffix]
        self._headers = {**_HEADERS, "etag": f'"{sha256(self._body).hexdigest()[:16]}"'}

    def answer(self, request: Request, status: int = 200) -> Response:
        if request.headers.get("if-none-match") == self._headers["etag"]:
            return Response(status_code=304, headers=self._headers)
        return Response(self._body, status, self._headers, self._type)


def make_site(
    folder: Path | None, live: Callable[[WebSocket], Awaitable[None]], guarded: Sequence[Route]
) -> Starlette:
    # All in memory, so that no path in a request ever meets the disk.
    known = dict(_files())
    small_photo = lru_cache(MAX_ITEMS)(smaller_photo)

    async def file(request: Request) -> Response:
        # With no code, the live page says where to find one.
        if (path := request.path_params["path"] or "watch") in PAGES:
            # A stream is in the room's language, whatever OBS is in.
            language = language_of(request, own=path != "overlay")
            return _page(path, language).answer(request)
        found = known.get("/" + path)
        return found.answer(request) if found else _not_found(request)

    def item(request: Request) -> Response:
        if own := picture_path(folder, request.query_params.get("own")):
            if "small" in request.query_params and (small := small_photo(own, SMALL_SIDE_PX)):
                return _File(small, "png").answer(request)
            try:
                return _File(own.read_bytes(), "png").answer(request)
            except OSError:
                pass  # The drawn picture will do.
        name = request.query_params.get("name", "")[:MAX_ITEM_NAME]
        return _File(lettered_item_svg(name, request.query_params.get("own")), "svg").answer(
            request
        )

    def card(request: Request) -> Response:
        picture = picture_svg(request.path_params["name"])
        return _File(picture, "svg").answer(request) if picture else _not_found(request)

    return Starlette(
        routes=[
            WebSocketRoute("/live", live),
            *guarded,
            Route("/art/item", item),
            Route("/art/supernatural/{name}.svg", card),
            Route("/{path:path}", file),
        ]
    )


def language_of(request: Request, *, own: bool = True) -> Language:
    """Browsers list their languages with the most wanted first."""
    wanted = request.headers.get("accept-language", "").split(",") if own else []
    return first_known([request.query_params.get("language", ""), *wanted]) or room.language


@cache
def _page(name: str, language: Language) -> _File:
    catalogue = LOCALES / f"{language.code}.json"
    messages = catalogue.read_text(encoding="utf-8") if catalogue.exists() else "{}"
    shell = (_STATIC / "page.html").read_text(encoding="utf-8")
    escaped = messages.replace("<", "\\u003c")
    no_script = escape(language.say(tr("This page needs JavaScript.")))
    page = shell.format(page=name, language=language.code, messages=escaped, no_script=no_script)
    return _File(page, "html")


def _not_found(request: Request) -> Response:
    return _page("missing", language_of(request)).answer(request, status=404)


def _files() -> Iterator[tuple[str, _File]]:
    yield from _static_files(_STATIC, "/static")
    yield "/static/palette.css", _File(palette_css(), "css")
    yield "/static/display.ttf", _File(FREDOKA.read_bytes(), "ttf")
    for team in range(len(TEAM_LOOKS)):
        yield f"/art/socks/{team}.svg", _File(sock_svg(team), "svg")
    for kind in ("icons", "specials"):
        for name in stored_names(kind):
            yield f"/art/{kind}/{name}.svg", _File(stored_svg(kind, name), "svg")


def _static_files(folder: Traversable, path: str) -> Iterator[tuple[str, _File]]:
    for entry in folder.iterdir():
        suffix = entry.name.rpartition(".")[2]
        if entry.is_dir():
            yield from _static_files(entry, f"{path}/{entry.name}")
        elif suffix in ("css", "js", "svg"):
            yield f"{path}/{entry.name}", _File(entry.read_bytes(), suffix)
