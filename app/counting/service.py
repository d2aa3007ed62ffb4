"""The process that runs the kernel for client.py. It answers until its standard input closes."""

import os
import sys
import threading
import traceback
from collections import deque
from dataclasses import dataclass
from queue import SimpleQueue

from .available import usable_cores
from .kernel import tally
from .messages import Reply, Request, decode_request, encode

AT_ONCE = 4_000  # A job of so few placements is counted sooner than a thread could be woken.

_replying = threading.Lock()


@dataclass
class Call:
    request: Request
    reply: Reply
    unstarted: deque[int]
    unfinished: int


def receive(request: Request, calls: SimpleQueue[Call]) -> None:
    """Count the small jobs here and now, and leave the others to the threads."""
    tallies = [tally(job, min(request.budget, AT_ONCE)) for job in request.jobs]
    reply = Reply(request.ticket, tallies)
    large = deque(index for index, found in enumerate(tallies) if found is None)
    if large:
        calls.put(Call(request, reply, large, len(large)))
    else:
        with _replying:
            send(reply)


def run_large_jobs(calls: SimpleQueue[Call]) -> None:
    while True:
        call = calls.get()
        index = call.unstarted.popleft()
        if call.unstarted:
            calls.put(call)  # Calls take turns, so a short one never waits for all of a long one.
        call.reply.tallies[index] = tally(call.request.jobs[index], call.request.budget)
        with _replying:
            call.unfinished -= 1
            if not call.unfinished:
                send(call.reply)


def send(reply: Reply) -> None:
    try:
        sys.stdout.buffer.write(encode(reply))
        sys.stdout.buffer.flush()
    except OSError:  # The parent has gone.
        os._exit(0)


def crash(failure: threading.ExceptHookArgs) -> None:
    """End the process with a failed thread, or its caller would wait for ever."""
    traceback.print_exception(failure.exc_value)
    os._exit(1)


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    threading.excepthook = crash
    calls: SimpleQueue[Call] = SimpleQueue()
    for _ in range(usable_cores()):
        threading.Thread(target=run_large_jobs, args=(calls,), daemon=True).start()
    for line in sys.stdin.buffer:
        if line.endswith(b"\n"):  # A killed parent may leave half a line.
            receive(decode_request(line), calls)
    os._exit(0)  # An orderly exit would tear the interpreter down under the running threads.


if __name__ == "__main__":
    main()
