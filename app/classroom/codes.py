"""A class's code, which is read off a screen, and the secrets that are never shown."""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from random import Random

from ..typed import tidy

# No vowels to spell words with, and none of 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B, G (6) or V (U).
ALPHABET = "34679CDFHJKMNPRTWXY"
LENGTH = 6
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
# Phones and Chinese keyboards turn a hyphen into one of several dashes.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


def codes_for(key: str) -> Iterator[str]:
    """The codes to try for a new class. They follow from its key, so a repeat finds the class."""
    chance = Random(key)
    while True:
        yield "".join(chance.choices(ALPHABET, k=LENGTH))


def read_code(typed: str) -> str | None:
    """The code as it is stored, or None if no class could have it."""
    code = _SEPARATORS.sub("", tidy(typed)).upper()
    return code if _CODE.fullmatch(code) else None


def new_key(attempt: str | None = None) -> str:
    """A random key, or the one that follows from a secret that the teacher's browser made up."""
    seed = attempt.encode() if attempt else secrets.token_bytes()
    return urlsafe_b64encode(hashlib.sha256(seed).digest()[:24]).decode()


def digest(secret: str) -> str:
    """What is stored in a secret's place, so that a copy of the storage cannot act as anyone."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
