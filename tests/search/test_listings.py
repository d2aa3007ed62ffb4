"""The listings are real programs, and find what the search finds."""

import re
import subprocess

import pytest

from app.search.events import Solution
from app.search.listing import languages, listing
from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline.seek import seek, totals
from app.translations import DEFAULT, catalog
from tests.harness import program_named

COUNTS = dict(enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724], 1))
LISTED = [name for name, strategy in STRATEGIES.items() if strategy.listing]
IN_CPP = [name for name in LISTED if "cpp" in languages(STRATEGIES[name])]
BACKTRACKING = [name for name in LISTED if STRATEGIES[name].backtracks]
GIVEN = [(3, 5), (7, 2)]
STOPPING = [
    *(plan(17, algo) for algo in BACKTRACKING if STRATEGIES[algo].largest_n >= 17),
    plan(32, "forward"),
]
FROM_GIVEN = [plan(n, algo, GIVEN) for algo in ("mark", "forward") for n in (9, 17)]


def named(search):
    return f"{search.algo}-{search.n}{'-given' * bool(search.given)}"


def source(search, language):
    return "\n".join(listing(search, language).lines)


def compiled_output(search, folder):
    compiler = [program_named("g++"), "-std=c++17", "-Wall", "-Werror", "-xc++", "-", "-o", "run"]
    subprocess.run(compiler, input=source(search, "cpp"), text=True, cwd=folder, check=True)
    return subprocess.check_output([folder / "run"], text=True)


def numbers(text):
    return [int(word) for word in re.findall(r"\d+", text)]


@pytest.mark.parametrize("algo", BACKTRACKING)
def test_python_listings_count_the_solutions(algo, capsys):
    sizes = [n for n in COUNTS if n <= STRATEGIES[algo].largest_n]
    for n in sizes:
        exec(source(plan(n, algo), "python"), {})
    assert capsys.readouterr().out.split() == [str(COUNTS[n]) for n in sizes]


@pytest.mark.parametrize("algo", IN_CPP)
def test_cpp_listings_compile_and_run(algo, tmp_path):
    printed = compiled_output(plan(8, algo), tmp_path)
    if algo == "min-conflicts":
        solutions = [each.event for each in walk(plan(8)) if isinstance(each.event, Solution)]
        assert Solution(numbers(printed)) in solutions
    else:
        assert printed == "92\n"


@pytest.mark.parametrize("search", STOPPING + FROM_GIVEN, ids=named)
def test_listings_start_and_stop_where_the_search_does(search, tmp_path, capsys):
    expected = [totals(search).solutions]
    if search.ends_at_first_solution:
        expected += seek(search, 1, "solutions").event.queens
    exec(source(search, "python"), {})
    assert numbers(capsys.readouterr().out) == expected
    if search.algo in IN_CPP:
        assert numbers(compiled_output(search, tmp_path)) == expected


def test_every_strategy_that_comes_with_the_app_has_both_listings():
    names = {"mark", "iterative", "recursive", "rows", "permutations", "forward", "min-conflicts"}
    assert names <= set(IN_CPP)


def test_min_conflicts_gives_the_boards_solution_in_python_and_a_warning_in_cpp(capsys):
    search = plan(12, "min-conflicts", seed=3)
    exec(source(search, "python"), {})
    assert numbers(capsys.readouterr().out) == seek(search, 1, "solutions").event.queens
    assert "dice" in catalog(DEFAULT)[listing(search, "cpp").note]
    assert "dice than Python" in source(search, "cpp")


@pytest.mark.parametrize(
    "search",
    [plan(4, algo) for algo in IN_CPP]
    + [each for each in STOPPING + FROM_GIVEN if each.algo in IN_CPP],
    ids=named,
)
def test_the_cpp_follows_the_python_line_for_line(search):
    python, cpp = listing(search, "python"), listing(search, "cpp")
    for number, line in enumerate(python.lines, 1):
        twin = cpp.lines[cpp.from_python[number] - 1]
        if keyword := re.match(r"\s*(?:el)?(if|for|while|return|break)\b", line):
            assert keyword[1] in twin, line
        if comment := re.search(r"# (.*)", line):
            assert twin.endswith(f"// {comment[1]}"), line


@pytest.mark.parametrize("algo", BACKTRACKING)
def test_listings_name_the_three_stages(algo):
    for stage in ("choose", "explore", "undo"):
        assert f"# {stage}" in source(plan(4, algo), "python")


@pytest.mark.parametrize("algo", ["iterative", "recursive", "rows"])
def test_the_three_programs_fit_beside_the_board(algo):
    lines = listing(plan(4, algo), "python").lines
    assert len([line for line in lines if line]) <= 22
    assert max(map(len, lines)) <= 56
