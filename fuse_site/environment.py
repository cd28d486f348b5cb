"""Turns environment variables and the data folder into values for the settings."""

import os
import re
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

_USUAL_PORTS = {"http": 80, "https": 443}


def home() -> Path:
    path = Path(os.environ.get("FUSE_HOME") or "~/.fuse").expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"FUSE_HOME '{path}' is not a usable folder: {error.strerror}.") from None
    return path


def secret_key(folder: Path) -> str:
    if key := os.environ.get("FUSE_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Processes that start together must agree. A link appears whole, and only the first one succeeds.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return path.read_text().strip()
    return path.read_text().strip()


def public_url() -> str:
    url = os.environ.get("FUSE_PUBLIC_URL", "").strip()
    try:
        return url and _origin(url)
    except ValueError:
        shown = re.sub(r"//.*@", "//…@", url)
        raise ImproperlyConfigured(
            f"FUSE_PUBLIC_URL '{shown}' should look like https://fuse.example.org, with no path."
        ) from None


def _origin(url: str) -> str:
    """As a browser spells it, since the CSRF check compares the two as text."""
    parts = urlsplit(url.rstrip("/"))
    host = (parts.hostname or "").encode("idna").decode()
    extras = parts.path or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in _USUAL_PORTS or extras or not re.fullmatch(r"[a-z0-9.:-]+", host):
        raise ValueError(url)
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"


def log_level() -> str:
    level = os.environ.get("FUSE_LOG_LEVEL", "").strip()
    if level.lower() not in {"", "info", "warning", "error"}:
        raise ImproperlyConfigured(f"FUSE_LOG_LEVEL '{level}' should be info, warning or error.")
    return level.upper()


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    if url and not url.startswith(("redis://", "rediss://")):
        # Not quoted back, since it may hold a password.
        raise ImproperlyConfigured(
            "REDIS_URL should look like redis://HOST/0. Unset it to run without Redis."
        )
    if url.startswith("rediss://") and "ssl_cert_reqs=" not in url:
        # Celery would otherwise accept any certificate.
        url += f"{'&' if '?' in url else '?'}ssl_cert_reqs=required&ssl_check_hostname=true"
    return url


def seconds(name: str, default: float) -> float:
    return _above_zero(name, default, "a number of seconds")


def hourly_pay(defaults: dict[str, tuple[float, float]]) -> dict[str, tuple[float, float]]:
    """By currency. Setting both variables of another adds it."""
    named = (re.fullmatch("FUSE_(?:MINIMUM|RECOMMENDED)_PAY_([A-Z]{3})", name) for name in sorted(os.environ))
    currencies = {found[1]: (0, 0) for found in named if found and os.environ[found[0]]}
    return {
        currency: (
            _above_zero(f"FUSE_MINIMUM_PAY_{currency}", least, "an amount of money"),
            _above_zero(f"FUSE_RECOMMENDED_PAY_{currency}", usual, "an amount of money"),
        )
        for currency, (least, usual) in (defaults | currencies | defaults).items()
    }


def _above_zero(name: str, default: float, kind: str) -> float:
    value = os.environ.get(name) or str(default)
    if not value.replace(".", "", 1).isdecimal() or float(value) == 0:
        raise ImproperlyConfigured(f"{name} '{value}' should be {kind} above 0.")
    return float(value)


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(folder / "fuse.sqlite3")


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        # A deferred transaction that turns into a write fails at once when another writer got in first.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # Only the scheme is quoted back: the rest may hold a password.
    scheme = url.partition(":")[0]
    if scheme not in {"postgres", "postgresql"}:
        raise ImproperlyConfigured(
            f"DATABASE_URL starts with '{scheme}'. Give a postgresql:// URL, or unset it to use SQLite."
        )
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL should look like postgresql://USER:PASSWORD@HOST/NAME."
        ) from None
    # The pool doubles its pause between attempts to reconnect. Starting afresh soon keeps the pause short.
    pool = {"min_size": 1, "max_size": 10, "timeout": 5, "reconnect_timeout": 3}
    config["OPTIONS"] = {"connect_timeout": 3, **config.get("OPTIONS", {}), "pool": pool}
    # Behind PgBouncer in transaction mode, the next statement may go to another connection.
    config["DISABLE_SERVER_SIDE_CURSORS"] = True
    return config
