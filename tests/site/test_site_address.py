import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.addresses import site_address
from app.refusal import Refusal
from app.settings import BadSetting, Settings

SITE = "https://li.github.io/Queens/"


@pytest.mark.parametrize(
    "text",
    [
        SITE,
        "li.github.io/Queens",
        "  HTTPS://Li.GitHub.io:443/Queens//\r\n",
        f"{SITE}?n=8&step=597#program=abc",
        f"Your site is live at {SITE}.",
        f"<{SITE}>",
        f"网址：“{SITE}”。",
        "ｈｔｔｐｓ：／／ｌｉ。github。io／Queens\u200b",
    ],
)
def test_as_people_paste_it(text):
    assert site_address(text) == SITE


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.168.1.5:8080", "http://192.168.1.5:8080/"),
        ("localhost:8080/a", "http://localhost:8080/a/"),
        ("http://cs.example/~li/v1.2", "http://cs.example/~li/v1.2/"),
        ("cs.example/算法/a%20b", "https://cs.example/%E7%AE%97%E6%B3%95/a%20b/"),
        ("cs.example/files/7/index.html?n=8", "https://cs.example/files/7/index.html"),
        ("cs.example/files/7/embed.html", "https://cs.example/files/7/index.html"),
        ("http://intranet/queens", "http://intranet/queens/"),
    ],
)
def test_other_hosts(text, address):
    assert site_address(text) == address


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("site_is_a_folder", [r"C:\Users\li\site", "/home/li/site", "file:///site", "./site"]),
        ("site_is_a_repository", ["https://github.com/li/queens", "www.github.com/li/queens.git"]),
        ("bad_site", ["", "queens", "my site", "javascript:alert(1)", "ftp://a.example"]),
        ("bad_site", ["https://li:secret@a.example", "a.example:x", "http://[", "li@a.example"]),
        ("bad_site", [SITE + SITE, f"{SITE} {SITE}", "a.example/course.html", "a." * 300 + "org"]),
    ],
)
def test_what_is_no_site_is_refused_with_its_cause(code, texts):
    for text in texts:
        with pytest.raises(Refusal, match=f"^{code}$"):
            site_address(text)


PIECES = ["https://", "a.example", "index.html", *'/.:?#@%"<> \n\\[]0é算\ud800']


@given(st.lists(st.sampled_from(PIECES) | st.characters()).map("".join))
def test_whatever_is_taken_is_plain_and_reads_as_itself(tail):
    for text in (tail, f"a.example{tail}", f"a.example/{tail}"):
        try:
            address = site_address(text)
        except Refusal:
            continue
        assert re.fullmatch(r"https?://[\w/%~:@+=,;!$.-]+", address, re.ASCII)
        assert site_address(address) == address


def test_a_bad_setting_stops_the_server(monkeypatch):
    monkeypatch.setenv("QUEENSTEP_SITE_URL", "/var/www/queens")
    with pytest.raises(BadSetting, match="QUEENSTEP_SITE_URL"):
        Settings.from_environment()
