"""Whatever is in the editor, reading it gives a first job or a report, and nothing is run."""

from hypothesis import given
from hypothesis import strategies as st

from app.api.programs import requests
from tests.harness import ROOT

EXAMPLES = [
    path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "app/programs/examples").glob("[a-z]*.py"))
]
TYPED = st.sampled_from(["", "\n", "\r\n", "\t", "(", "：", "\0", "\ufeff", "lambda: ", "(" * 300])


@st.composite
def slips(draw):
    text = draw(st.sampled_from(EXAMPLES))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(TYPED) + text[start + draw(st.integers(0, 40)) :]


@given(slips() | st.text())
def test_any_text_gives_a_job_or_a_report(source):
    turn = requests.answer("program_start", {"source": source})
    assert (turn["job"] is None) != (turn["report"] is None)
