"""Classes in Redis, for several processes. What must happen in one piece is a Lua script."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from secrets import token_hex
from time import time
from typing import Any

import redis
from msgspec import json
from redis.backoff import NoBackoff
from redis.retry import Retry

from ..refusal import Refusal
from .records import FORMAT, Answer, Asked, Room, Setup, Student, Submission
from .store import Outcome, Update

_FORMAT, _EXPIRIES = "queenstep:format", "queenstep:expiries"
_GRACE_USED = "queenstep:grace"
_WITH_STUDENTS = "queenstep:with_students"  # the codes that have students and their work
_PRESENT_FOR = 5  # seconds, after which the members of a process that died no longer count

# Nothing of format 1 has to be rewritten, so the format's number is simply raised by the first
# write. Processes of format 1 read that number only at their start, and go on until replaced.
_SAVE = """
local room, questions, expiries, format = unpack(KEYS)
local code, seq, open, expires, record, asked_id, asked, setup, version = unpack(ARGV)
if tonumber(redis.call('HGET', room, 'seq') or 0) ~= seq - 1 then return 0 end
redis.call('HSET', room, 'seq', seq, 'open_question', open, 'record', record)
redis.call('ZADD', expiries, expires, code)
if tonumber(redis.call('GET', format) or 0) < tonumber(version) then
  redis.call('SET', format, version)
end
if setup ~= '' then redis.call('HSET', room, 'setup', setup) end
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
_SAVE_STUDENT = """
local room, students, work, with_students, format = unpack(KEYS)
local code, member, seq, record, most, version = unpack(ARGV)
if redis.call('EXISTS', room) == 0 then return 'closed' end
local stored = redis.call('HGET', students, member)
if (stored and cjson.decode(stored).seq or 0) ~= seq - 1 then return 'stale' end
if not stored and redis.call('HLEN', students) >= tonumber(most) then return 'full' end
redis.call('HSET', students, member, record)
for at = 7, #ARGV, 2 do redis.call('HSET', work, ARGV[at], ARGV[at + 1]) end
redis.call('SADD', with_students, code)
if tonumber(redis.call('GET', format) or 0) < tonumber(version) then
  redis.call('SET', format, version)
end
return 'saved'
"""
# A process of format 1 that deletes a class knows nothing of its students, and leaves them behind.
_DELETE_LEFT_BEHIND = """
local with_students, rooms, students, work = KEYS[1], unpack(ARGV)
local found = 0
for _, code in ipairs(redis.call('SMEMBERS', with_students)) do
  if redis.call('EXISTS', rooms .. ':' .. code) == 0 then
    found = found + redis.call('DEL', students .. ':' .. code, work .. ':' .. code)
    redis.call('SREM', with_students, code)
  end
end
return found
"""
_DELETE = """
local expiries, with_students, room, questions, students, work = unpack(KEYS)
local code, answers = unpack(ARGV)
for _, id in ipairs(redis.call('HKEYS', questions)) do redis.call('DEL', answers .. ':' .. id) end
redis.call('DEL', room, questions, students, work)
redis.call('SREM', with_students, code)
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

    def save(self, room: Room, setup: Setup | None = None) -> bool:
        keys = (_entry("room", room.code), _entry("questions", room.code), _EXPIRIES, _FORMAT)
        fields = (room.code, room.seq, room.open_question, room.expires, json.encode(room))
        asked = (room.asked.id if room.asked else 0, json.encode(room.asked))
        rest = (json.encode(setup) if setup else "", FORMAT)
        with self._redis() as db:
            return bool(db.eval(_SAVE, len(keys), *keys, *fields, *asked, *rest))

    def setup(self, code: str) -> Setup:
        with self._redis() as db:
            return json.decode(db.hget(_entry("room", code), "setup") or "{}", type=Setup)

    def delete(self, code: str) -> None:
        own = (_entry(name, code) for name in ("room", "questions", "students", "work"))
        keys = (_EXPIRIES, _WITH_STUDENTS, *own)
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
            prefixes = map(_entry, ("room", "students", "work"))
            if db.eval(_DELETE_LEFT_BEHIND, 1, _WITH_STUDENTS, *prefixes):
                self._log_needs_rewrite = True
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

    def codes(self) -> list[str]:
        with self._redis() as db:
            return list(db.zrange(_EXPIRIES, 0, -1))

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

    def save_students(self, code: str, updates: Sequence[Update], most: int) -> list[Outcome]:
        own = (_entry(name, code) for name in ("room", "students", "work"))
        keys = (*own, _WITH_STUDENTS, _FORMAT)
        with self._redis() as db:
            together = db.pipeline(transaction=False)
            for member, student, work in updates:
                fields = (code, member, student.seq, json.encode(student), most, FORMAT)
                pairs = (part for it in work for part in (f"{member}:{it.task}", json.encode(it)))
                together.eval(_SAVE_STUDENT, len(keys), *keys, *fields, *pairs)
            return list(together.execute())

    def student(self, code: str, member: str) -> Student | None:
        with self._redis() as db:
            record = db.hget(_entry("students", code), member)
        return json.decode(record, type=Student) if record else None

    def students(self, code: str) -> dict[str, Student]:
        with self._redis() as db:
            records = db.hgetall(_entry("students", code))
        return {member: json.decode(record, type=Student) for member, record in records.items()}

    def work(self, code: str, member: str, task: str) -> Submission | None:
        with self._redis() as db:
            record = db.hget(_entry("work", code), f"{member}:{task}")
        return json.decode(record, type=Submission) if record else None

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
