from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import sleep

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.search.events import Counts
from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline.frames import frame, scene_of
from app.timeline.seek import find, moments, seek, solution_ticks, totals
from app.timeline.waiting import shared
from tests.harness import counting_services


@cache
def replay(search):
    return list(walk(search, number=0))


searches = st.builds(plan, st.integers(1, 7), st.sampled_from(list(STRATEGIES))) | st.sampled_from(
    [plan(9), plan(8, "rows"), plan(17), plan(19), plan(14, "forward"), plan(11, "mark", [(4, 2)])]
)


@given(searches, st.data())
def test_a_seek_equals_a_replay(search, data):
    whole = replay(search)
    step = data.draw(st.integers(0, len(whole) - 1))
    sought = [frame(moment) for moment in moments(search, "steps", step, 5)]
    assert sought == [frame(moment) for moment in whole[step : step + 6]]


@given(searches, st.sampled_from(Counts._fields), st.data())
def test_every_count_is_an_address(search, kind, data):
    whole = replay(search)
    number = data.draw(st.integers(1, getattr(whole[-1].counts, kind) + 1))
    first = next((each for each in whole if getattr(each.counts, kind) >= number), None)
    assert find(search, number, kind) == first


@pytest.mark.parametrize(
    ("n", "steps", "placements", "dead_ends", "solutions"),
    [
        (3, 29, 5, 3, 0),
        (4, 81, 16, 4, 2),
        (8, 10_741, 2_056, 644, 92),
        (10, 188_293, 35_538, 12_050, 724),
        (14, 145_726_665, 27_358_552, 9_665_096, 365_596),
        (16, 6_077_149_351, 1_141_190_302, 400_742_864, 14_772_512),
        (20, 1_070_233, 199_635, None, 1),
        (30, 302_423_119, 56_429_619, None, 1),
    ],
)
def test_the_totals_of_mark(n, steps, placements, dead_ends, solutions):
    total = totals(plan(n))
    assert (total.steps, total.placements, total.solutions) == (steps, placements, solutions)
    assert dead_ends in (None, total.dead_ends)


@pytest.mark.parametrize("algo", ["iterative", "recursive", "rows"])
def test_the_totals_of_the_textbook_programs(algo):
    counts = [totals(plan(n, algo)).solutions for n in range(1, 11)]
    assert counts == [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]
    assert totals(plan(12, algo)).steps == 21_078_125


def test_brute_force_lays_out_every_order():
    assert totals(plan(10, "permutations")).steps == 3_628_800 + 724 + 1


def test_a_step_deep_in_fourteen_queens():
    moment = seek(plan(14), 100_000_000)
    assert moment.event.type == "mark_row"
    assert [row for _, row in scene_of(moment).queens] == [10, 5, 7, 14, 1, 13, 6, 8, 3, 12, 4, 2]


@given(st.sampled_from(["mark", "rows"]), st.sampled_from([12, 14, 22]), st.integers(0, 8_000_000))
def test_deep_seeks_agree_with_stepping_on(algo, n, step):
    *_, stepped = moments(plan(n, algo), "steps", step, 300)
    assert seek(plan(n, algo), step + 300) == stepped


def test_ticks_account_for_every_solution():
    assert solution_ticks(plan(4)) == [(36, 1), (54, 1)]
    assert sum(count for _, count in solution_ticks(plan(10))) == 724


def test_work_asked_for_by_many_at_once_is_done_once():
    calls = []
    slow = shared(1)(lambda n: (calls.append(n), sleep(0.05)))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(slow, [16] * 8))
    assert calls == [16]


def test_seeking_goes_on_after_the_worker_is_killed():
    totals(plan(11))
    [worker] = counting_services()
    worker.kill()
    assert totals(plan(21)).solutions == 1
