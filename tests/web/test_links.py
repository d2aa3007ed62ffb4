import json
import re
from urllib.parse import parse_qsl, urlencode

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from app.api.links import read_link


def read(query):
    link, problems = read_link(parse_qsl(query, keep_blank_values=True))
    return link, [problem.code for problem in problems]


@pytest.mark.parametrize(
    "query",
    [
        "N=8&ALGO=Rows&Step=1200&LANG=ZH",
        "n=+8+&algo=%20rows&step=1,200&lang=zh-CN",
        "n=008&algo=rows&step=01200&lang=zh_Hans",
        "n=８&algo=ｒｏｗｓ&step=１２００&lang=zh",
        "n=8&amp;algo=rows&amp;step=1200&amp;lang=zh",
        "n=8&n=8&algo=rows&step=1200&lang=zh&view=&utm_source=slides&",
    ],
)
def test_links_open_as_people_paste_them(query):
    assert read(query) == read("n=8&algo=rows&step=1200&lang=zh")
    assert (read(query)[0].step, read(query)[1]) == (1200, [])


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("n=0", "bad_n"),
        ("n=33", "bad_n"),
        ("n=4.5", "bad_n"),
        ("n=2³", "bad_n"),
        ("n=4&n=5", "given_twice"),
        ("step=-1", "bad_step"),
        ("step=1e3", "bad_step"),
        ("algo=quick", "bad_algo"),
        ("algo=permutations&n=20", "n_too_large"),
        ("lang=fr", "bad_choice"),
        ("queens=r9c9", "off_board"),
    ],
)
def test_an_impossible_link_names_its_cause_and_opens_the_default(query, code):
    link, problems = read(query)
    assert (problems, link.search.algo, link.step) == ([code], "mark", 0)


@given(st.lists(st.sampled_from(["quiz", "be", "code", ".", "-", "6", "0", "²", "９" * 5000, " "])))
def test_any_list_of_tasks_is_read_or_names_its_fault(words):
    link, problems = read(urlencode({"homework": "CDF347", "tasks": "".join(words)}))
    assert link.tasks or problems or not "".join(words).strip()


def boot(response):
    return json.loads(re.search(r'id="boot"[^>]*>(.*?)</script>', response.text)[1])


NAMES = "n algo step lang seed given view panel mode queens quiz solution grouped rival work class"
NAMES += " listing stride example homework tasks"
VALUES = st.one_of(
    st.text(),
    st.integers().map(str),
    st.integers(0, 10).map(str),
    st.sampled_from(["rows", "forward", "min-conflicts", "r1c2", "try", "9" * 5000, "</script>"]),
    st.text("quizbecod.-0169²３ ", max_size=20),
)


@given(st.lists(st.tuples(st.sampled_from(NAMES.split()), VALUES), max_size=4))
def test_any_link_opens_a_working_page(server, pairs):
    response = requests.get(f"{server.url}/?{urlencode(pairs)[:7000]}")
    assert response.status_code == 200
    assert 1 <= boot(response)["link"]["n"] <= 32


@pytest.mark.parametrize(
    ("liked", "lang"), [("zh-CN,en;q=0.8", "zh"), ("fr,en-GB;q=0.8,zh;q=0.5", "en"), ("fr", "en")]
)
def test_the_language_defaults_to_the_browsers(server, liked, lang):
    assert boot(requests.get(server.url, headers={"Accept-Language": liked}))["lang"] == lang


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("/Join", "/join"), ("/join/", "/join"), ("/JOIN/wk47m7", "/?class=wk47m7")],
)
def test_a_join_address_typed_by_hand_leads_there(server, typed, meant):
    assert requests.get(server.url + typed).url == server.url + meant


def test_only_the_embedded_player_can_be_framed(server):
    def is_framable(path):
        policy = requests.get(server.url + path).headers["Content-Security-Policy"]
        return "frame-ancestors 'none'" not in policy

    assert [is_framable(path) for path in ("/", "/join", "/embed")] == [False, False, True]


def test_a_search_too_long_for_a_file_is_refused(server):
    response = requests.get(f"{server.url}/export.html?n=9&algo=rows")
    assert (response.status_code, response.json()["error"]["code"]) == (400, "too_long_for_file")
