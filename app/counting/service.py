"""The Worker's process: answers the requests on standard input until that closes."""

import os
import sys
import threading
import traceback
from dataclasses import dataclass, field
from queue import SimpleQueue

from .cores import usable_cores
from .messages import Reply, Request, decode_request, encode
from .plain import Tally


@dataclass
class Call:
    request: Request
    started: int = 0
    finished: dict[int, Tally | None] = field(default_factory=dict)


def run_jobs(calls: SimpleQueue[Call], replying: threading.Lock) -> None:
    # Imported here so that the main thread notices a closed pipe during compilation too.
    from .kernel import tally

    while True:
        call = calls.get()
        ticket, jobs, budget = call.request
        index = call.started
        call.started += 1
        if call.started < len(jobs):
            calls.put(call)  # Calls take turns, so a small one never waits for all of a large one.
        found = tally(jobs[index], budget)
        with replying:
            call.finished[index] = found
            if len(call.finished) == len(jobs):
                send(Reply(ticket, [call.finished[job] for job in range(len(jobs))]))


def send(reply: Reply) -> None:
    sys.stdout.buffer.write(encode(reply))
    sys.stdout.buffer.flush()


def crash(failure: threading.ExceptHookArgs) -> None:
    """End the process with a failed thread, or its caller would wait for ever."""
    if failure.exc_type is not BrokenPipeError:
        traceback.print_exception(failure.exc_value)
    os._exit(1)


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    threading.excepthook = crash
    calls: SimpleQueue[Call] = SimpleQueue()
    replying = threading.Lock()
    for _ in range(usable_cores()):
        threading.Thread(target=run_jobs, args=(calls, replying), daemon=True).start()
    for line in sys.stdin.buffer:
        calls.put(Call(decode_request(line)))
    os._exit(0)  # An orderly exit would tear the interpreter down under the running threads.


if __name__ == "__main__":
    main()
