"""Runs one job, and says how the program ended."""

import __future__

import json
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from .codes import FILE
from .sender import PIECE_BYTES, Sender
from .surroundings import built_in_names, stand_ins
from .tracer import Tracer


def _perform(job: dict[str, Any], names: dict[str, Any], sender: Sender) -> str | None:
    """Runs the program. If the job calls one of its functions, gives the result as text."""
    flags = __future__.annotations.compiler_flag  # so `List[int]` needs no import, as in 3.14
    code = compile(job["source"], FILE, "exec", flags, dont_inherit=True)
    if job["call"]:
        sender.muted = True
        exec(code, names)
        sender.muted = False
    if job["steps"]:
        sender.tracer = Tracer(job, names, sender)
        sender.tracer.start()
    if not job["call"]:
        exec(code, names)
        return None
    result = _listed(eval(job["call"], names))
    sys.settrace(None)
    return None if result is None else repr(result)


def _listed(value: object, depth: int = 0) -> object:
    """With lists in place of generators, which have no text of their own."""
    if isinstance(value, Iterator) or (type(value) is list and depth < 2):
        return [_listed(item, depth + 1) for item in value]
    return value


def _failure(error: BaseException, tracer: Tracer | None) -> dict[str, object]:
    line, trace, inside = None, error.__traceback__, False
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file == FILE:
            line = trace.tb_lineno
        inside, trace = file == FILE, trace.tb_next
    if isinstance(error, RecursionError):
        return {"limit": "depth", "line": line}
    fault = {
        "kinds": [kind.__name__ for kind in type(error).__mro__],
        "message": str(error)[:300].encode(errors="replace").decode(),
        "inside": inside,
        "step": tracer.raised[1] if tracer and tracer.raised[0] is error else None,
    }
    return {"error": fault, "line": line}


def run(job_text: str, emit: Callable[[str], None]) -> None:
    job = json.loads(job_text)
    sender = Sender(job, emit)
    sender.send()  # tells the judge that the program's time has begun
    module = ModuleType("program" if job["call"] else "__main__")
    changes = stand_ins(job, sender)
    before = [(owner, name, getattr(owner, name, None)) for owner, name, _ in changes]
    modules, depth = {"__main__": sys.modules["__main__"]}, sys.getrecursionlimit()
    sys.setrecursionlimit(job["depth"] + 100)  # the tracer's own calls need room too
    for owner, name, value in changes:
        setattr(owner, name, value)
    sys.modules[module.__name__] = module
    vars(module).update(__builtins__=built_in_names(job), __file__="program.py")
    try:
        try:
            result = _perform(job, vars(module), sender)
        except SystemExit as leaving:
            result = None
            if isinstance(leaving.code, str):
                sender.write(leaving.code.encode(errors="replace") + b"\n", aside=True)
        sys.settrace(None)
        sys.stdout.flush()
        if result and len(result) > job["output"]:
            sender.halt("output")
        for at in range(0, len(result or ""), PIECE_BYTES // 4):
            sender.send(result=(result or "")[at : at + PIECE_BYTES // 4])
        sender.end()
    except BaseException as error:
        sys.settrace(None)
        sender.end(**_failure(error, sender.tracer))
    finally:
        for owner, name, value in before:
            setattr(owner, name, value)
        sys.modules.update(modules)
        sys.setrecursionlimit(depth)
