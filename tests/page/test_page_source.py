"""The page's TypeScript: its unit tests, its layers, and what it shares with Python."""

import json
import re
import subprocess
from graphlib import TopologicalSorter

from deno import find_deno_bin

from app.translations import LANGUAGES, catalog, sentence
from app.web import page_types
from tests.harness import ROOT

STATIC = ROOT / "static"
# From the top down. A folder imports only itself and those of later lines.
LAYERS = [
    "main.tsx offline.tsx site.tsx",
    "site",
    "file",
    "shell",
    "classroom",
    "watch try code solutions compare export",
    "panels",
    "parts python",
    "kit.ts",
    "stage",
    "screen",
    "player board",
    "core",
]


def deno(*arguments, **options):
    done = subprocess.run(
        [find_deno_bin(), *arguments], cwd=ROOT, capture_output=True, encoding="utf-8", **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def imports():
    sources = [
        path for path in STATIC.rglob("*.ts*") if "dist" not in path.relative_to(STATIC).parts[0]
    ]
    named = r'(?:from |import\(|import )"(\.[^"]+)"'
    return {
        path: [
            (path.parent / name).resolve() for name in re.findall(named, path.read_text("utf-8"))
        ]
        for path in sources
    }


def test_the_unit_tests_of_the_player_and_the_screen():
    assert re.search(r"\b[1-9]\d+ passed", deno("test", "--frozen", "tests/page"))


def test_imports_point_one_way():
    depth = {name: at for at, line in enumerate(LAYERS) for name in line.split()}
    graph = imports()
    folder = {path: path.relative_to(STATIC).parts[0] for path in graph}
    upward = [
        f"{path.relative_to(STATIC)} imports {target.relative_to(STATIC)}"
        for path, targets in graph.items()
        for target in targets
        if folder[target] != folder[path] and depth[folder[target]] <= depth[folder[path]]
    ]
    assert sum(map(len, graph.values())) > 200
    assert upward == []


def test_no_files_import_each_other_in_a_circle():
    order = list(TopologicalSorter(imports()).static_order())
    assert order.index(STATIC / "kit.ts") < order.index(STATIC / "main.tsx")


def test_the_pages_types_are_those_of_python():
    written = page_types.TARGET.read_text(encoding="utf-8")
    assert written == page_types.typescript(), "run `python -m app.web.page_types`"


def test_both_sides_fill_every_sentence_alike():
    cases = [
        (lang, key, text, dict.fromkeys(re.findall(r"\{(\w+)", text), value))
        for lang in LANGUAGES
        for key, text in catalog(lang).items()
        for value in (1, 0, -1234567, 0.5, [2, 4, 1, 3], "{n} $& <b>")
    ]
    script = """import { fill } from "./static/core/sentence.ts";
      const cases = await new Response(Deno.stdin.readable).json();
      console.log(JSON.stringify(cases.map(([, , text, values]) => fill(text, values))));"""
    in_the_page = json.loads(deno("eval", script, input=json.dumps(cases)))
    assert in_the_page == [sentence(lang, key, **values) for lang, key, _, values in cases]
    assert sentence("en", "free.ways", count=1200).endswith("1,200 ways.")
