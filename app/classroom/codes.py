"""A class's code, which is read off a screen, and the secrets that are never shown."""

import hashlib
import re
import secrets

from ..typed import tidy

# No vowels to spell words with, and none of 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B, G (6) or V (U).
ALPHABET = "34679CDFHJKMNPRTWXY"
LENGTH = 6
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
# Phones and Chinese keyboards turn a hyphen into one of several dashes.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code as it is stored, or None if no class could have it."""
    code = _SEPARATORS.sub("", tidy(typed)).upper()
    return code if _CODE.fullmatch(code) else None


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """What is stored in a secret's place, so that a copy of the storage cannot act as anyone."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
