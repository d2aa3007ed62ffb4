"""The order in which waiting work gets the processor."""

from time import monotonic

import gevent

from app.timeline.waiting import SLICE
from app.web.pages.pacing import paced
from app.web.turns import Turns, rest


def work_a_slice():
    ends = monotonic() + SLICE
    while monotonic() <= ends:
        pass


def test_a_crowd_gets_one_slice_a_round_in_order_and_other_queues_get_by():
    crowd, few, happened = Turns(), Turns(), []

    def long(name):
        for _ in range(2):
            crowd.wait()
            happened.append(name)
            work_a_slice()

    def rounds():
        while True:
            rest()
            happened.append("round")

    def short():
        few.wait()
        happened.append("short")

    watcher = gevent.spawn(rounds)
    gevent.joinall([*(gevent.spawn(long, name) for name in range(30)), gevent.spawn(short)])
    watcher.kill()
    slices = [each for each in happened if isinstance(each, int)]
    assert slices == [*range(30)] * 2
    assert happened.index("short") < happened.index(2)
    assert happened.count("round") >= len(slices) - 2


def test_a_large_response_is_sent_in_pieces_between_which_others_run():
    content, closed, rounds = bytes(range(256)) * 4000, [], []

    class Body(list):
        def close(self):
            closed.append(True)

    body, pieces = paced(lambda *_: Body([content]))({}, None), []
    for piece in body:
        assert len(rounds) == len(pieces)
        pieces.append(piece)
        gevent.spawn(rounds.append, True)
    body.close()
    assert len(pieces) > 4 and b"".join(pieces) == content and closed
