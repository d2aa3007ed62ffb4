"""Builds the page's TypeScript and CSS into static/dist. A wheel carries that folder built.

The wheel's build hook loads this file alone, so it imports nothing of the app.
"""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
SOURCES = ROOT / "static"
DIST = SOURCES / "dist"
_STAMP = "version.txt"


class BuildError(Exception):
    pass


def version() -> str | None:
    """Names the sources that the present bundle was built from."""
    stamp = DIST / _STAMP
    return stamp.read_text(encoding="ascii") if stamp.exists() else None


def is_stale() -> bool:
    return (ROOT / "deno.json").exists() and version() != _digest()


def build(deno: str) -> None:
    """Replace the bundle, or leave the old one as it is and raise."""
    # Browsers ask for Brotli only over https. Zopfli's gzip is 3% smaller than zlib's.
    from zopfli.gzip import compress

    with tempfile.TemporaryDirectory(dir=SOURCES, prefix="dist-") as folder:
        out = Path(folder, "dist")
        bundle = (deno, "bundle", "--frozen", "--platform=browser", "--minify")
        _run(*bundle, "--code-splitting", f"--outdir={out}", "static/main.tsx")
        _run(*bundle, f"--output={out / 'offline.js'}", "static/offline.tsx")
        for style in ("page", "more"):
            _run(*bundle, f"--output={out / style}.css", f"static/styles/{style}.css")
        (out / "licenses.txt").write_text(_licenses(deno), encoding="utf-8")
        for path in list(out.iterdir()):
            Path(f"{path}.gz").write_bytes(compress(path.read_bytes()))
        (out / _STAMP).write_text(_digest(), encoding="ascii")
        shutil.rmtree(DIST, ignore_errors=True)
        out.rename(DIST)


def _digest() -> str:
    # Contents and not times, so that a copied or checked-out folder needs no network to start.
    built = tuple(SOURCES.glob("dist*"))
    sources = (path for path in SOURCES.rglob("*") if path.suffix in (".ts", ".tsx", ".css"))
    digest = hashlib.sha256()
    for path in sorted([ROOT / "deno.json", ROOT / "deno.lock", *sources]):
        if not any(path.is_relative_to(folder) for folder in built):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _run(*command: str) -> str:
    env = os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(done.stderr.strip())
    return done.stdout


def _licenses(deno: str) -> str:
    """The notices of the libraries that the page imports."""
    packages = json.loads(_run(deno, "info", "--json", "static/main.tsx"))["npmPackages"].values()
    notices = [
        f"{package['name']} {package['version']}\n\n{path.read_text(encoding='utf-8')}"
        for package in packages
        for path in Path(package["localPath"]).glob("LICEN[CS]E*")
    ]
    return f"\n\n{'-' * 72}\n\n".join(notices)
