"""Classes in Redis, for several processes. What must happen in one piece is a Lua script."""

from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from secrets import token_hex
from time import time
from typing import Any

import redis
from msgspec import json
from redis.backoff import NoBackoff
from redis.retry import Retry

from ..refusal import Refusal
from .records import FORMAT, Answer, Asked, Room
from .store import Outcome

_FORMAT, _EXPIRIES = "queenstep:format", "queenstep:expiries"
_GRACE_USED = "queenstep:grace"
_PRESENT_FOR = 5  # seconds, after which the members of a process that died no longer count

_SAVE = """
local room, questions, expiries, format = unpack(KEYS)
local code, seq, open, expires, record, asked_id, asked, version = unpack(ARGV)
if tonumber(redis.call('HGET', room, 'seq') or 0) ~= seq - 1 then return 0 end
redis.call('HSET', room, 'seq', seq, 'open_question', open, 'record', record)
redis.call('ZADD', expiries, expires, code)
redis.call('SET', format, version, 'NX')
if asked_id ~= '0' then redis.call('HSET', questions, asked_id, asked) end
return 1
"""
_SAVE_ANSWER = """
local room, answers = unpack(KEYS)
local question, member, record, most = unpack(ARGV)
if redis.call('HGET', room, 'open_question') ~= question then return 'closed' end
if record == '' then
  redis.call('HDEL', answers, member)
  return 'saved'
end
local others = redis.call('HLEN', answers) - redis.call('HEXISTS', answers, member)
if others >= tonumber(most) then return 'full' end
redis.call('HSET', answers, member, record)
return 'saved'
"""
_DELETE = """
local room, questions, expiries = unpack(KEYS)
local code, answers = unpack(ARGV)
for _, id in ipairs(redis.call('HKEYS', questions)) do redis.call('DEL', answers .. ':' .. id) end
redis.call('DEL', room, questions)
redis.call('ZREM', expiries, code)
"""
_FORGET_NETWORKS = """
local expiries, rooms = KEYS[1], ARGV[1]
for _, code in ipairs(redis.call('ZRANGE', expiries, 0, -1)) do
  local record = redis.call('HGET', rooms .. ':' .. code, 'record') or ''
  local cleared, found = string.gsub(record, '"network_digest":"%x+"', '"network_digest":""')
  if found > 0 then redis.call('HSET', rooms .. ':' .. code, 'record', cleared) end
end
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        pool = redis.BlockingConnectionPool.from_url(
            url,
            max_connections=32,
            timeout=5,
            socket_timeout=5,
            socket_connect_timeout=2,
            decode_responses=True,
            # A write whose reply was lost may have happened, so it must not be sent again.
            retry=Retry(NoBackoff(), 0),
        )
        self._client = redis.Redis(connection_pool=pool)
        self._process = token_hex(8)
        self._format_checked = self._networks_forgotten = False
        # At first too, as an earlier process may have ended just after a deletion.
        self._log_needs_rewrite = True

    def load(self, code: str) -> Room | None:
        with self._redis() as db:
            record = db.hget(_entry("room", code), "record")
        return json.decode(record, type=Room) if record else None

    def save(self, room: Room) -> bool:
        keys = (_entry("room", room.code), _entry("questions", room.code), _EXPIRIES, _FORMAT)
        fields = (room.code, room.seq, room.open_question, room.expires, json.encode(room))
        asked = (room.asked.id if room.asked else 0, json.encode(room.asked))
        with self._redis() as db:
            return bool(db.eval(_SAVE, len(keys), *keys, *fields, *asked, FORMAT))

    def delete(self, code: str) -> None:
        keys = (_entry("room", code), _entry("questions", code), _EXPIRIES)
        with self._redis() as db:
            db.eval(_DELETE, len(keys), *keys, code, _entry("answers", code))
        self._log_needs_rewrite = True
        with suppress(Refusal):
            self.scrub()

    def scrub(self) -> None:
        """Redis's log keeps every write until it is rewritten from what is still stored."""
        with self._redis() as db:
            if not self._networks_forgotten:
                db.eval(_FORGET_NETWORKS, 1, _EXPIRIES, _entry("room"))
                self._networks_forgotten = self._log_needs_rewrite = True
            log = db.info("persistence")
            # A rewrite that is under way may have begun before the deletion, so one must follow.
            if not log["aof_enabled"] or log["aof_rewrite_in_progress"]:
                return
            if self._log_needs_rewrite or log["aof_last_bgrewrite_status"] != "ok":
                self._log_needs_rewrite = False
                try:
                    db.bgrewriteaof()
                except redis.RedisError:
                    self._log_needs_rewrite = True
                    raise

    def count_rooms(self) -> int:
        with self._redis() as db:
            return int(db.zcard(_EXPIRIES))

    def expired(self, now: int) -> list[str]:
        with self._redis() as db:
            return list(db.zrangebyscore(_EXPIRIES, "-inf", now))

    def grace_used(self) -> dict[str, float]:
        with self._redis() as db:
            return json.decode(db.get(_GRACE_USED) or "{}", type=dict[str, float])

    def save_grace_used(self, seconds: Mapping[str, float]) -> None:
        with self._redis() as db:
            db.set(_GRACE_USED, json.encode(seconds))

    def questions(self, code: str) -> list[Asked]:
        with self._redis() as db:
            records = db.hvals(_entry("questions", code))
        return sorted((json.decode(each, type=Asked) for each in records), key=lambda a: a.id)

    def save_answer(
        self, code: str, question: int, member: str, answer: Answer | None, most: int
    ) -> Outcome:
        keys = (_entry("room", code), _entry("answers", code, question))
        values = (question, member, json.encode(answer) if answer else "", most)
        with self._redis() as db:
            outcome: Outcome = db.eval(_SAVE_ANSWER, len(keys), *keys, *values)
        return outcome

    def answer(self, code: str, question: int, member: str) -> Answer | None:
        with self._redis() as db:
            record = db.hget(_entry("answers", code, question), member)
        return json.decode(record, type=Answer) if record else None

    def answers(self, code: str, question: int) -> dict[str, Answer]:
        with self._redis() as db:
            records = db.hgetall(_entry("answers", code, question))
        return {member: json.decode(record, type=Answer) for member, record in records.items()}

    def count_answers(self, code: str, question: int) -> int:
        with self._redis() as db:
            return int(db.hlen(_entry("answers", code, question)))

    def report_present(self, code: str, members: Set[str]) -> None:
        key, report = _entry("present", code), json.encode((time(), list(members)))
        with self._redis() as db:
            db.pipeline().hset(key, self._process, report).expire(key, _PRESENT_FOR).execute()

    def present_elsewhere(self, code: str) -> set[str]:
        with self._redis() as db:
            by_process = db.hgetall(_entry("present", code))
        by_process.pop(self._process, None)
        reports = (json.decode(report) for report in by_process.values())
        return {each for at, members in reports if time() - at < _PRESENT_FOR for each in members}

    @contextmanager
    def _redis(self) -> Iterator[Any]:
        try:
            if not self._format_checked:
                if int(str(self._client.get(_FORMAT) or FORMAT)) > FORMAT:
                    raise Refusal("storage_newer")
                self._format_checked = True
            yield self._client
        except redis.RedisError as error:
            # MISCONF is how Redis refuses writes that it cannot put on disk.
            full = isinstance(error, redis.OutOfMemoryError) or "MISCONF" in str(error)
            raise Refusal("storage_full" if full else "storage_away") from error


def _entry(*parts: object) -> str:
    """The name that a value has in Redis."""
    return ":".join(map(str, ("queenstep", *parts)))
