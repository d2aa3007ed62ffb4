"""The QUEENSTEP_* environment variables. docs/reference.md describes them."""

import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from .addresses import site_address
from .refusal import Refusal
from .typed import whole_number


class BadSetting(ValueError):
    pass


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    public_url: str | None = None
    site_url: str | None = None
    redis_url: str | None = None
    trusted_proxies: int = 0
    retention_days: int = 30
    max_classes: int = 10_000
    max_members: int = 2_000

    @classmethod
    def from_environment(cls) -> "Settings":
        data_dir = _read("DATA_DIR")
        return cls(
            data_dir=Path(data_dir).expanduser()
            if data_dir
            else user_data_path("queenstep", False),
            public_url=_public_url(),
            site_url=_site_url(),
            redis_url=_redis_url(),
            trusted_proxies=_number("TRUSTED_PROXIES", cls.trusted_proxies, 0, 10),
            retention_days=_number("RETENTION_DAYS", cls.retention_days, 1, 3_650),
            max_classes=_number("MAX_CLASSES", cls.max_classes, 1, 1_000_000),
            max_members=_number("MAX_MEMBERS", cls.max_members, 1, 100_000),
        )


def _read(name: str) -> str | None:
    return os.environ.get(f"QUEENSTEP_{name}", "").strip() or None


def _number(name: str, default: int, least: int, most: int) -> int:
    if not (text := _read(name)):
        return default
    number = whole_number(text)
    if number is None or not least <= number <= most:
        raise BadSetting(
            f"QUEENSTEP_{name} is {text!r}. It must be a whole number from {least} to {most}."
        )
    return number


def _redis_url() -> str | None:
    if not (url := _read("REDIS_URL")):
        return None
    if not find_spec("redis"):
        raise BadSetting("QUEENSTEP_REDIS_URL needs the redis package, from the `school` extra.")
    from redis.connection import parse_url

    try:
        parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        # The value is not repeated, as it may hold a password.
        raise BadSetting(
            "QUEENSTEP_REDIS_URL must be like unix:///run/redis.sock or redis://127.0.0.1:6379/0."
        ) from None
    return url


def _site_url() -> str | None:
    url = _read("SITE_URL")
    try:
        return url and site_address(url)
    except Refusal:
        raise BadSetting(
            "QUEENSTEP_SITE_URL must be the web address of the published site, "
            "like https://name.github.io/queens/."
        ) from None


def _public_url() -> str | None:
    if not (url := _read("PUBLIC_URL")):
        return None
    problem = BadSetting(
        f"QUEENSTEP_PUBLIC_URL is {url!r}. It must be like https://example.org, with no path."
    )
    try:
        parts = urlsplit(url)
    except ValueError:
        raise problem from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise problem
    return f"{parts.scheme}://{parts.netloc.lower()}"
