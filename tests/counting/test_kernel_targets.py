"""Every way of packing lanes. Numba picks its target on import, so each runs in a process."""

import json
import os
import platform
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from counting_cases import SOLUTIONS, TALLIES, empty_board, random_columns, reference_tally
from llvmlite import binding, ir

from app.counting import packing
from tests.harness import AVX2, AVX512, GENERIC, ROOT

IS_X86 = platform.machine().lower() in ("x86_64", "amd64")

ANSWER = """
import json, sys
from app.counting import kernel, lanes, solutions
tallies = [kernel.tally(job, 10**9) for job in json.load(sys.stdin)]
print(json.dumps([lanes.WIDTH, tallies, solutions.count_solutions(13).solutions]))
"""


def needs(feature):
    present = IS_X86 and binding.get_host_cpu_features().get(feature)
    return pytest.mark.skipif(not present, reason=f"this processor has no {feature}")


def run(script, cache, target, stdin=""):
    env = os.environ | target | {"NUMBA_CACHE_DIR": str(cache)}
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, cwd=ROOT, env=env, input=stdin, text=True)


@pytest.fixture(scope="module")
def cases():
    """Boards and their tallies: from the generator's events, the reference, and the table."""
    known = [(empty_board(14), TALLIES[14])]
    known += [(columns, reference_tally(columns)) for columns in map(random_columns, range(100))]
    for n in (1, 6, 9):
        trace = subprocess.check_output([sys.executable, ROOT / "run.py", "trace", str(n)])
        events = Counter(json.loads(line)["type"] for line in trace.splitlines())
        known.append((empty_board(n), (events["place"], events["dead_end"], events["solution"])))
    return json.dumps([columns for columns, _ in known]), [list(found) for _, found in known]


@pytest.fixture(scope="module")
def shared_cache(tmp_path_factory):
    """One for all targets: none may be handed the code that was compiled for another."""
    return tmp_path_factory.mktemp("cache")


@pytest.mark.parametrize(
    ("target", "width"),
    [
        pytest.param(AVX512, 16, id="avx512", marks=needs("avx512f")),
        pytest.param(AVX2, 8, id="avx2", marks=needs("avx2")),
        pytest.param(GENERIC, 4, id="generic"),
    ],
)
def test_target(target, width, cases, shared_cache):
    jobs, tallies = cases
    assert json.loads(run(ANSWER, shared_cache, target, jobs)) == [width, tallies, SOLUTIONS[13]]


def test_avx512_code_is_right_when_lowered_for_this_processor(cases, tmp_path):
    jobs, tallies = cases
    force = "from app.counting import packing; packing.for_target = lambda *_: (16, packing.avx512)"
    assert json.loads(run(force + ANSWER, tmp_path, {}, jobs)) == [16, tallies, SOLUTIONS[13]]


@pytest.mark.skipif(not IS_X86, reason="Numba compiles only for the host's architecture")
def test_avx512_compiles_to_full_width_compress_instructions(tmp_path):
    script = """
from app.counting.kernel import _search
_search.compile("(int64[:, ::1], int64, boolean, int64)")
print(*_search.inspect_asm().values())
"""
    lines = run(script, tmp_path, AVX512).splitlines()
    assert sum("vpcompressd" in line and "zmm" in line for line in lines) >= 8


@pytest.mark.parametrize("triple", ["arm64-apple-darwin23.0.0", "aarch64-unknown-linux-gnu"])
def test_arm_compiles_to_a_table_lookup(triple):
    width, pack = packing.for_target(triple, "")
    vector, chosen = (ir.VectorType(ir.IntType(bits), width) for bits in (32, 1))
    kind = ir.FunctionType(ir.VoidType(), [vector.as_pointer(), vector, chosen])
    function = ir.Function(ir.Module(), kind, "pack")
    builder = ir.IRBuilder(function.append_basic_block())
    pack(builder, *function.args)
    builder.ret_void()

    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    try:
        machine = binding.Target.from_triple(triple).create_target_machine()
    except RuntimeError:
        pytest.skip("this build of LLVM has no ARM back end")
    assert "tbl" in machine.emit_assembly(binding.parse_assembly(str(function.module)))


def test_an_edit_to_any_source_of_the_kernel_is_compiled_anew(tmp_path):
    package = tmp_path / "copied"
    shutil.copytree(ROOT / "app/counting", package, ignore=shutil.ignore_patterns("__pycache__"))
    script = f"""
import sys; sys.path.insert(0, {str(tmp_path)!r})
from copied import kernel
kernel.tally([(1, 1)], 1)
print("compiled" if kernel._search.stats.cache_misses else "cached", end="")
"""
    assert [run(script, tmp_path, {}) for _ in range(2)] == ["compiled", "cached"]
    for name in ("lanes.py", "packing.py"):
        with (package / name).open("a", encoding="utf-8") as source:
            source.write("EDITED = True\n")
        assert run(script, tmp_path, {}) == "compiled", name
