"""Builds the page, and the Python that runs in it, into static/dist. A wheel carries that folder.

The wheel's build hook loads this file alone, so it imports nothing of the app.
"""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from zipfile import ZipFile

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
SOURCES = ROOT / "static"
DIST = SOURCES / "dist"
_STAMP = "version.txt"
_PACK = SOURCES / "python" / "pack"
_SERVER_ONLY = ("bundle.py", "cli.py", "commands", "settings.py", "web", "wsgi.py")
_NODE_ONLY = ("--external=node:*", "--external=ws")  # Pyodide imports these outside a browser
_ZOPFLI_UP_TO = 150_000  # bytes. It saves 3% over zlib, and takes a second for each 100 kB.
_RULE = f"\n\n{'-' * 72}\n\n"


class BuildError(Exception):
    pass


def version() -> str | None:
    """Names the sources that the present bundle was built from."""
    stamp = DIST / _STAMP
    return stamp.read_text(encoding="ascii") if stamp.exists() else None


def is_stale() -> bool:
    return (ROOT / "deno.json").exists() and version() != _digest(_sources())


def build(deno: str) -> None:
    """Replace the bundle, or leave the old one as it is and raise."""
    stamp = _digest(_sources())
    with tempfile.TemporaryDirectory(dir=SOURCES, prefix="dist-") as folder:
        out = Path(folder, "dist")
        packages = json.loads(_run(deno, "info", "--json", "static/python/worker.ts"))
        installed = {each["name"]: each for each in packages["npmPackages"].values()}
        _build_page(deno, out)
        _build_python(deno, out, Path(installed["pyodide"]["localPath"]))
        _write_licenses(out, installed.values())
        for path in list(out.iterdir()):
            if path.is_file() and path.suffix != ".bin":
                Path(f"{path}.gz").write_bytes(_compressed(path))
        (out / _STAMP).write_text(stamp, encoding="ascii")
        shutil.rmtree(DIST, ignore_errors=True)
        out.rename(DIST)


def _build_page(deno: str, out: Path) -> None:
    _bundle(deno, "static/main.tsx", "--code-splitting", f"--outdir={out}")
    _bundle(deno, "static/offline.tsx", f"--output={out / 'offline.js'}")
    # The site has a bundle of its own, or the page's first view would be cut into more files.
    _bundle(deno, "static/site.tsx", "--code-splitting", f"--outdir={out / 'site'}")
    _bundle(deno, "static/site/early.ts", "--format=iife", f"--output={out / 'early.js'}")
    for style in ("page", "panels", "more"):
        _bundle(deno, f"static/styles/{style}.css", f"--output={out / style}.css")
    # The frame's policy lets one script run, and names it by its hash.
    script = _bundle(deno, "static/python/frame.ts", "--format=iife").strip()
    sha256 = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    frame = (SOURCES / "python" / "sandbox.html").read_text(encoding="utf-8")
    frame = frame.replace("SCRIPT_HASH", sha256).replace("SCRIPT_TEXT", script)
    (out / "sandbox.html").write_text(frame, encoding="utf-8")


def _build_python(deno: str, out: Path, pyodide: Path) -> None:
    """The page unzips these itself, so they are as small from a server that compresses nothing."""
    of_runtime = [pyodide / "package.json", *_PACK.glob("*.*")]
    release, app_release = _digest(of_runtime), _digest([*of_runtime, *_browser_python()])
    if not _reused(release, out):
        _build_interpreter(deno, out, pyodide, release)
    if not _reused(app_release, out):
        _build_app(deno, out, app_release)
    worker = _bundle(deno, "static/python/worker.ts", "--format=iife", *_NODE_ONLY).encode()
    _write_part(out / f"worker-{hashlib.sha256(worker).hexdigest()[:12]}.bin", worker)

    parts = {
        path.name.partition("-")[0]: {"file": path.name, "size": path.stat().st_size}
        for path in sorted(out.glob("*.bin"))
    }
    (out / "python.json").write_text(json.dumps(parts), encoding="utf-8")


def _reused(release: str, out: Path) -> bool:
    """Packing takes time, and the libraries the network, so the last build's parts are kept."""
    earlier = [path for path in DIST.glob(f"*-{release}.*") if path.suffix != ".gz"]
    for path in earlier:
        shutil.copy(path, out)
    return bool(earlier)


def _build_interpreter(deno: str, out: Path, pyodide: Path, release: str) -> None:
    work, libraries = out.parent, out.parent / "libraries"
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    _run(
        *(sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--no-user"),
        *("--only-binary=:all:", f"--platform=pyemscripten_{info['abi_version']}_wasm32"),
        *(f"--python-version={info['python']}", f"--target={libraries}"),
        f"--requirement={_PACK / 'requirements.txt'}",
    )
    _pack(deno, work, "pack_libraries")
    _write_part(out / f"wasm-{release}.bin", (pyodide / "pyodide.asm.wasm").read_bytes())
    for name in ("stdlib", "packages"):
        _write_part(out / f"{name}-{release}.bin", (work / name).read_bytes())
    notices = [(_PACK / "notice.txt").read_text(encoding="utf-8")] + [
        f"{path.parents[1].stem}\n\n{path.read_text(encoding='utf-8')}"
        for path in sorted(libraries.glob("*.dist-info/licenses/*"))
    ]
    (out / f"notices-{release}.txt").write_text(_RULE.join(notices), encoding="utf-8")


def _build_app(deno: str, out: Path, release: str) -> None:
    work, [packages] = out.parent, out.glob("packages-*.bin")
    (work / "packages").write_bytes(gzip.decompress(packages.read_bytes()))
    with ZipFile(work / "sources", "w") as sources:
        for path in _browser_python():
            sources.writestr(path.relative_to(ROOT).as_posix(), path.read_bytes())
    _pack(deno, work, "pack_app")
    _write_part(out / f"app-{release}.bin", (work / "app").read_bytes())


def _pack(deno: str, work: Path, function: str) -> None:
    rights = ("--allow-read", f"--allow-write={work}")
    _run(deno, "run", "--frozen", *rights, str(_PACK / "pack.ts"), str(work), function)


def _write_part(path: Path, content: bytes) -> None:
    path.write_bytes(gzip.compress(content, mtime=0))


def _write_licenses(out: Path, packages: Iterable[dict[str, Any]]) -> None:
    """The notices of the npm packages, each text once, and then those of the Python."""
    holders: dict[str, list[str]] = {}
    for package in packages:
        for path in Path(package["localPath"]).glob("LICEN[CS]E*"):
            names = holders.setdefault(path.read_text(encoding="utf-8"), [])
            names.append(f"{package['name']} {package['version']}")
    notices = [f"{', '.join(names)}\n\n{text}" for text, names in holders.items()]
    notices += [path.read_text(encoding="utf-8") for path in out.glob("notices-*.txt")]
    (out / "licenses.txt").write_text(_RULE.join(notices), encoding="utf-8")


def _compressed(path: Path) -> bytes:
    # Browsers ask for Brotli only over https, so this is gzip.
    import zopfli.gzip

    content, earlier = path.read_bytes(), DIST / f"{path.name}.gz"
    if earlier.exists() and gzip.decompress(earlier.read_bytes()) == content:
        return earlier.read_bytes()
    if len(content) > _ZOPFLI_UP_TO:
        return gzip.compress(content, mtime=0)
    return bytes(zopfli.gzip.compress(content))


def _browser_python() -> list[Path]:
    """The app's files that go to the browser."""
    return [
        path
        for path in sorted(_PACKAGE.rglob("*"))
        if path.suffix in (".py", ".cpp", ".toml")
        and path.relative_to(_PACKAGE).parts[0] not in _SERVER_ONLY
    ]


def _sources() -> list[Path]:
    page = [
        path
        for path in SOURCES.rglob("*")
        if path.suffix in (".ts", ".tsx", ".css", ".html", ".py", ".txt")
        and not path.relative_to(SOURCES).parts[0].startswith("dist")
    ]
    return [ROOT / "deno.json", ROOT / "deno.lock", *page, *_browser_python()]


def _digest(paths: Iterable[Path]) -> str:
    # Contents and not times, so that a copied or checked-out folder needs no network to start.
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _bundle(deno: str, entry: str, *options: str) -> str:
    return _run(deno, "bundle", "--frozen", "--platform=browser", "--minify", entry, *options)


def _run(*command: str) -> str:
    env = os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(done.stderr.strip())
    return done.stdout
