"""Judging as the page does it: every job of a program in one interpreter, here the test's own."""

import textwrap

from app.programs import recorder
from app.programs.judging import Hearing
from app.programs.report import Wishes
from app.translations import LANGUAGES, sentence


def here(job, emit):
    """Only for programs that are known to end. The pieces wait until the tracer is off."""
    pieces = []
    recorder.run(job.text, pieces.append)
    for piece in pieces:
        emit(piece)
    return "finished"


def hear(text, execute=here, **wishes):
    hearing = Hearing(textwrap.dedent(text).lstrip("\n"), Wishes(**{"watch": 4, **wishes}))
    while hearing.job:
        hearing.go_on(execute(hearing.job, hearing.take))
    return hearing


def judged(text, execute=here, **wishes):
    """The report and the run. Every sentence must fill in, in every language."""
    report, run = hear(text, execute, **wishes).report(wishes.get("reading"))
    alternatives = [each.say for each in report.entries + report.readings]
    for lang in LANGUAGES:
        said(report.say + report.notes + alternatives, lang)
    return report, run


def said(says, lang="en"):
    return " ".join(sentence(lang, key, **each.values) for each in says for key in each.keys)


def marked(text):
    """The number of the line that ends with `# here`."""
    lines = textwrap.dedent(text).lstrip("\n").split("\n")
    (number,) = (at for at, line in enumerate(lines, 1) if line.endswith("# here"))
    return number
