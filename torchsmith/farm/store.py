"""A compiler cache that a team shares, in Redis or on an HTTP server."""

from __future__ import annotations

import socket
from urllib.parse import unquote, urlsplit

import requests

from torchsmith.config.settings import Settings
from torchsmith.net.mirrors import redact
from torchsmith.report import Reporter

VARIABLE = "TORCHSMITH_STORE"  # ccache's settings file only names it, as it may hold a password

_SECONDS = 2


def variables(settings: Settings, reporter: Reporter) -> dict[str, str]:
    """ccache would wait for a silent store on every file, so one that is down is left out."""
    if not (address := settings.remote_cache):
        return {}
    if is_down(address, reporter):
        return {}
    # ccache ignores a Redis password after a bare colon. Its 100 ms would shut out a far store.
    storage = f"{address.replace('redis://:', 'redis://', 1)}|connect-timeout=500"
    storage += "|operation-timeout=4000"
    if settings.remote_cache_read_only:
        return {VARIABLE: f"{storage}|read-only"}
    return {VARIABLE: storage, "CCACHE_RESHARE": "1"}  # local hits go there too


def is_down(address: str, reporter: Reporter) -> bool:
    if trouble := _trouble(address):
        reporter.warn(redact(f"going on without the shared cache {address}: {trouble}"))
    return bool(trouble)


def _trouble(address: str) -> str | None:
    try:
        return _ask_redis(address) if address.startswith("redis") else _ask_http(address)
    except (TimeoutError, requests.Timeout):
        return f"no answer in {_SECONDS} s"
    except OSError as error:
        return error.strerror if isinstance(error.strerror, str) else "cannot connect"


def _ask_redis(address: str) -> str | None:
    parts = urlsplit(address)
    secrets = [unquote(part).encode() for part in (parts.username, parts.password) if part]
    words = [b"AUTH", *secrets] if secrets else [b"PING"]
    request = b"*%d\r\n" % len(words) + b"".join(b"$%d\r\n%s\r\n" % (len(w), w) for w in words)
    with socket.create_connection((parts.hostname, parts.port or 6379), _SECONDS) as connection:
        connection.sendall(request)
        answer = connection.recv(200)
    if answer.startswith(b"+"):
        return None
    return "it wants another password" if answer.startswith(b"-") else "it is not Redis"


def _ask_http(address: str) -> str | None:
    with requests.Session() as session:
        session.trust_env = False  # ccache uses no proxy
        status = session.get(f"{address.rstrip('/')}/00/absent", timeout=_SECONDS).status_code
    return None if status in (200, 404) else f"it answers with status {status}"
