"""Packs the libraries, or the app, for a quick start. Runs in Pyodide.

Pyodide ships source, and compiling it takes three quarters of each start. Here the modules that a
start imports are replaced by their bytecode. The rest stay source, which is smaller.
"""

import marshal
import re
import site
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

BUILD = Path("/build")
LIBRARIES = BUILD / "libraries"
STDLIB = Path("/lib/python{}{}.zip".format(*sys.version_info))
# Besides those that Pyodide has imported by now.
IMPORTED_AT_START = (
    "cachetools._cached msgspec csv datetime decimal difflib encodings.cp437 hashlib html "
    "pkgutil secrets tomllib uuid"
)
# To make room for the bytecode: what serves networks, processes, file formats, old code pages,
# an interactive prompt (but for what doctest imports), and the colouring of languages that no
# listing is in; and the Python twins of modules that are built in.
LEFT_OUT = re.compile(
    r"(concurrent/interpreters|email|http|multiprocessing|sqlite3|wsgiref|xml|xmlrpc|zoneinfo)/"
    r"|(concurrent/futures/(interpreter|process)|configparser|optparse)\.py"
    r"|(html/parser|logging/config|logging/handlers|urllib/request)\.py"
    r"|(ftplib|imaplib|ipaddress|mailbox|pickletools|plistlib|poplib|pydoc|smtplib|tarfile)\.py"
    r"|(compileall|mimetypes|modulefinder|socketserver|tabnanny|wave|_pydatetime|_pyio)\.py"
    r"|importlib/metadata/|_pyrepl/(?!(__init__|trace|types|utils)\.py)"
    r"|encodings/(cp(?!437)|iso|koi|mac)"
    r"|pygments/(cmdline|formatters|sphinxext|styles|lexers/(?!(__init__|_mapping|python|c_cpp)\.py))"
)


def pack(archive: Path, root: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Stored and not deflated: one gzip of the whole is smaller, and the browser undoes it."""
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with ZipFile(archive, "w") as packed:
        for name, content in files:
            if name.endswith(".py") and str(root / name) in imported:
                code = compile(content, root / name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            packed.writestr(ZipInfo(name), content)


def pack_libraries() -> None:
    sys.path.append(str(LIBRARIES))
    for module in IMPORTED_AT_START.split():
        import_module(module)

    with ZipFile(STDLIB) as stdlib:
        names = [name for name in stdlib.namelist() if not LEFT_OUT.match(name)]
        pack(BUILD / "stdlib", STDLIB, ((name, stdlib.read(name)) for name in names))

    names = sorted(str(path.relative_to(LIBRARIES)) for path in LIBRARIES.rglob("*"))
    names = [name for name in names if name.endswith((".py", ".so")) and not LEFT_OUT.match(name)]
    pack(BUILD / "packages", LIBRARIES, ((name, (LIBRARIES / name).read_bytes()) for name in names))


def pack_app() -> None:
    """Listings and examples are read and never imported, so they stay source."""
    folder = Path(site.getsitepackages()[0])
    with ZipFile(BUILD / "packages") as packages, ZipFile(BUILD / "sources") as sources:
        packages.extractall(folder)
        sources.extractall(folder)
        import_module("app.api.in_browser")
        pack(BUILD / "app", folder, ((name, sources.read(name)) for name in sources.namelist()))
