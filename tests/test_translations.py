import re
from unicodedata import east_asian_width

import pytest

from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline.frames import scene_of
from app.translations import DEFAULT, LANGUAGES, catalog, sentence
from tests.harness import ROOT

ENGLISH = catalog(DEFAULT)


def blanks(text):
    """The values that a sentence prints. One that only picks a plural may be left out."""
    return set(re.findall(r"\{(\w+)\}", text))


def source(folder, *patterns):
    paths = (path for each in patterns for path in (ROOT / folder).rglob(each))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != DEFAULT])
def test_every_sentence_is_translated_with_the_same_values(lang):
    assert catalog(lang).keys() == ENGLISH.keys()
    assert {key for key in ENGLISH if blanks(ENGLISH[key]) != blanks(catalog(lang)[key])} == set()
    assert all(text.strip() for text in catalog(lang).values())


def test_chinese_uses_the_textbook_terms():
    text = "".join(catalog("zh").values())
    assert all(term in text for term in ("皇后", "主对角线", "辅对角线", "回溯"))


def test_every_key_named_in_the_code_exists():
    sections = "|".join({key.split(".")[0] for key in ENGLISH})
    code = source("app", "*.py") + source("static", "*.ts", "*.tsx")
    named = set(re.findall(rf'"((?:{sections})\.(?!css"|html")[\w-]+)"', code))
    refused = {f"error.{name}" for name in re.findall(r'Refusal\(\s*"(\w+)"', code)}
    assert len(named) > 200
    assert (named | refused) - ENGLISH.keys() == set()


@pytest.mark.parametrize("algo", STRATEGIES)
def test_every_step_has_its_sentences_and_their_values(algo):
    assert {f"algo.{algo}", *(f"phase.{each.type}" for each in STRATEGIES[algo].phases)} <= {
        *ENGLISH
    }
    for n in (1, 3, 6):
        for moment in walk(plan(n, algo), number=0):
            said = scene_of(moment).say
            assert all(blanks(ENGLISH[key]) <= said.values.keys() for key in said.keys)


def said(lang, moment):
    words = scene_of(moment).say
    return [sentence(lang, key, **words.values) for key in words.keys]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("algo", STRATEGIES)
def test_a_steps_sentences_are_short_and_name_the_row_first(algo, lang):
    def width(text):
        return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)

    for moment in walk(plan(5, algo), number=0):
        headline, *reason = said(lang, moment)
        assert width(headline) <= 62, headline
        assert width(" ".join(reason)) <= 120, reason
        assert not re.search(r"column \d+, row|列第 \d+ 行", headline + "".join(reason))


def test_the_recursive_programs_sentences_tell_of_calls_and_returns():
    steps = [" ".join(said("en", moment)) for moment in walk(plan(4, "recursive"), number=0)]
    assert "A queen attacks along" in steps[0]
    assert steps[3].startswith("Explore: solve(1) calls solve(2)")
    assert steps[6].endswith("row gap 1 = column gap 1.")
    assert steps[32] == (
        "solve(4) found no safe row, and returns. "
        "Back in solve(3), undo: lift the queen from row 2. Its loop goes on at row 3."
    )


def test_min_conflicts_does_not_blame_the_size_for_stopping():
    *_, last = walk(plan(8, "min-conflicts"))
    assert said("en", last)[1].endswith("finds one solution, and never all of them.")


def test_chinese_has_one_pronoun_for_a_queen():
    assert [key for key, text in catalog("zh").items() if "她" in text] == []
