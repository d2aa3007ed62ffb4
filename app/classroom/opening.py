"""Opens the classes that the settings point to."""

from ..settings import Settings
from .classes import Classes
from .sqlite_store import FILE_NAME, SqliteStore
from .store import Store


def has_store(settings: Settings) -> bool:
    """Opening a SQLite file that is not there would make it."""
    return bool(settings.redis_url) or (settings.data_dir / FILE_NAME).exists()


def open_classes(settings: Settings) -> Classes:
    limits = settings.retention_days, settings.max_classes, settings.max_members
    return Classes(_store(settings), *limits)


def _store(settings: Settings) -> Store:
    if not settings.redis_url:
        return SqliteStore(settings.data_dir)
    from .redis_store import RedisStore  # here, as redis is an optional extra

    return RedisStore(settings.redis_url)
