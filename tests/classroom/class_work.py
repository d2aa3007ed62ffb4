"""Students' work and hand-in files, as a page makes them."""

import json
import zlib
from base64 import urlsafe_b64encode

from app.classroom.codes import digest
from app.practice.questions import Truth
from app.practice.quiz import quiz
from app.search.squares import Square


def answer_to(truth: Truth, mark: str) -> list[Square]:
    """The right answer for r, and a wrong one for w."""
    if mark == "r":
        return truth.squares
    if truth.squares:
        return []
    return [next((c, r) for r in range(1, 9) for c in (2, 3, 4) if (c, r) not in truth.ignored)]


def quiz_work(marks: str, attempt: int = 1, n: int = 6, seed: int = 1) -> dict[str, object]:
    answers = [
        answer_to(case.truth, mark) for case, mark in zip(quiz(n, seed), marks, strict=False)
    ]
    return {"task": f"quiz.{n}.{seed}", "attempt": attempt, "answers": answers}


def program(text: str, attempt: int = 1) -> dict[str, object]:
    return {"task": "code", "attempt": attempt, "program": text}


def hand_in_file(code: str, member: str, name: str, *work: object, version: int = 1) -> str:
    content = {"code": code, "student": digest(member), "name": name, "work": work}
    written = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    label = f'"queenstep":"hand-in","format":{version},"check":{zlib.adler32(written.encode())}'
    return f'{{{label},"content":{written}}}\n'


def packed(file: str | bytes) -> str:
    data = file if isinstance(file, bytes) else file.encode()
    return urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
