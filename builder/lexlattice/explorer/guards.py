"""Who may use the explorer: this machine's own pages, or whoever has the token."""

import hmac
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import parse_qs

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from lexlattice.explorer.rendering import render, signed_in

_LONGEST_SIGN_IN = 4096
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ip_address(host).is_loopback
    return False


@dataclass(frozen=True)
class Guard:
    token: str

    async def __call__(
        self, request: Request, proceed: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await self._refusal(request) or await proceed(request)
        response.headers.update(_HEADERS)
        return response

    async def _refusal(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        # Another site's name can be made to point here. With a token, that gains it nothing.
        if not self.token and not is_loopback(_host_name(host)):
            return PlainTextResponse("This explorer answers only at localhost.", 403)
        if _is_from_another_site(request, host):
            return PlainTextResponse("Requests from other sites are refused.", 403)
        path = request.scope["path"]
        if path == "/health" or path.startswith(("/static/", "/theme/")):
            return None
        if path == "/sign-out" and request.method == "POST":
            response = RedirectResponse("/", 303)
            response.delete_cookie(_cookie(request))
            return response
        # No other form is posted, and this one may be sent again from another tab.
        is_form = request.headers.get("content-type") == "application/x-www-form-urlencoded"
        if not self._is_signed_in(request) or (self.token and request.method == "POST" and is_form):
            return await self._sign_in(request)
        signed_in.set(bool(self.token))
        return None

    @property
    def _session(self) -> str:
        return hmac.new(self.token.encode(), b"session", "sha256").hexdigest()

    def _is_signed_in(self, request: Request) -> bool:
        return (
            not self.token
            or _same(request.headers.get("authorization", ""), f"Bearer {self.token}")
            or _same(request.cookies.get(_cookie(request), ""), self._session)
        )

    async def _sign_in(self, request: Request) -> Response:
        """The form posts to the address that was asked for, so a shared link survives it."""
        typed, length = None, request.headers.get("content-length", "")
        if request.method == "POST" and length.isdigit() and int(length) <= _LONGEST_SIGN_IN:
            typed = parse_qs((await request.body()).decode(errors="replace")).get("token")
        if not typed or not _same(typed[0], self.token):
            return render("sign_in.html", 401, wrong=bool(typed))
        response = RedirectResponse(f"?{request.url.query}", 303)
        secure = request.url.scheme == "https"
        response.set_cookie(
            _cookie(request), self._session, httponly=True, samesite="lax", secure=secure
        )
        return response


def _cookie(request: Request) -> str:
    """Browsers share cookies between the ports of a host."""
    return f"lexlattice-{request.url.port or ''}"


def _host_name(host: str) -> str:
    return re.sub(r":\d+$", "", host).removeprefix("[").removesuffix("]").lower()


def _is_from_another_site(request: Request, host: str) -> bool:
    """Following a link from elsewhere is allowed: that site sees nothing of the page."""
    if request.headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}"):
        return True
    if request.headers.get("sec-fetch-site", "none") in ("same-origin", "none"):
        return False
    return request.method != "GET" or request.headers.get("sec-fetch-dest") != "document"


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())
