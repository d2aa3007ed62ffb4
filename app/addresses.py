"""The address of a published site, as a teacher types or pastes it."""

import re
import unicodedata
from urllib.parse import quote, urlsplit

from .refusal import Refusal

_LONGEST = 500
_AROUND = " \t\r\n\"'`<>()[]“”‘’「」《》.,;!"  # what a sentence puts around an address
_FILE = re.compile(r"file:|[a-z]:[\\/]|[\\/~]|\.+[\\/]", re.IGNORECASE)
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_LOCAL = re.compile(r"(localhost|[\d.]+)(:\d+)?(/|$)", re.IGNORECASE)
_DOMAIN = re.compile(r"[^/:]+\.")
_USUAL_PORTS = {"http": 80, "https": 443}


def site_address(text: str) -> str:
    """The address of the site's first page, to which a link adds its query.

    Any link to the site will do. `index.html` stays, as some course sites serve no folder.
    """
    plain = unicodedata.normalize("NFKC", text).replace("。", ".")
    plain = "".join(char for char in plain if unicodedata.category(char) != "Cf").strip()
    unreadable = Refusal("bad_site", value=plain[:60])
    if _FILE.match(plain):
        raise Refusal("site_is_a_folder")
    # GitHub says "Your site is live at https://…", and that is pasted whole.
    address = re.sub(r"(?is)^[^/]*?(?=https?://)", "", plain).strip(_AROUND)
    address = re.split("[?#]", address)[0]
    if len(address) > _LONGEST or re.search(r"[\s\\]", address):
        raise unreadable
    if _LOCAL.match(address):
        address = f"http://{address}"
    elif _DOMAIN.match(address):
        address = f"https://{address}"
    try:
        parts = urlsplit(address)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(parts.path, safe="/%~:@+=,;!$")
    except ValueError:
        raise unreadable from None
    if parts.scheme not in _USUAL_PORTS or "@" in parts.netloc or not _HOST.fullmatch(host):
        raise unreadable
    if host.removeprefix("www.") == "github.com":
        raise Refusal("site_is_a_repository")
    if port not in (None, _USUAL_PORTS[parts.scheme]):
        host += f":{port}"
    folder, _, last = path.rpartition("/")
    if last in ("index.html", "embed.html"):
        return f"{parts.scheme}://{host}{folder}/index.html"
    if "://" in path or last.lower().endswith((".html", ".htm")):
        raise unreadable
    return f"{parts.scheme}://{host}{path.rstrip('/')}/"
