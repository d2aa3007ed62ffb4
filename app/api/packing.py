"""Long JSON as it travels to the page, which reads it with `core/unpack.ts`."""

import zlib
from base64 import b64encode

from ..timeline.waiting import pause

_BLOCK = 100_000  # bytes, which are deflated in about a millisecond


def deflated(json: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION) -> str:
    """In base64. Frames and trees repeat themselves, so this is about a tenth of their size."""
    deflate, blocks = zlib.compressobj(level), []
    for start in range(0, len(json), _BLOCK):
        blocks.append(deflate.compress(json[start : start + _BLOCK]))
        pause()
    return b64encode(b"".join(blocks) + deflate.flush()).decode()
