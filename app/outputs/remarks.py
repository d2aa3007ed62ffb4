"""What the words of one line say: a count, the size of the board, or what kind of boards follow."""

import re
from typing import Literal, NamedTuple

# How surely a number is the count of solutions, surest first:
# "Total solutions: 92", "Found 92 solutions", "92", "Enter N: 92", "Foo 92".
Wording = Literal["total", "stated", "bare", "prompted", "loose"]
# `no_solution` is a claim. `working` and `start` say that a board is not offered as a solution,
# and `excerpt` that not all solutions are shown. `candidates` says that a number may count the
# boards that could be tried, and `counts_one` that the program was counting when it stopped at one.
Note = Literal["no_solution", "working", "start", "excerpt", "candidates", "counts_one"]


class Count(NamedTuple):
    value: int
    wording: Wording
    n: int | None = None  # the size that the text last named


class Remark(NamedTuple):
    counts: tuple[Count, ...] = ()
    n: int | None = None
    notes: frozenset[Note] = frozenset()


_LONGEST = 300  # characters of a line; the rest is not a remark
_NUMBER = r"(?<![\d.#-])(\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?![\d]|\.\d)"
_SOLUTIONS = (
    r"(?:solu[ct]ion(?:e?s)?|soluç\w+|soluzion\w|l[öo]e?sung\w*|решени\w"
    r"|ways?|arrangements?|configurations?|possibilities|answers|results)(?:\(s\))?"
)
_MANY = rf"(?:{_SOLUTIONS}(?<![^s)])|lösungen|решений)"
TIMING = re.compile(
    r"(?<![\d.])\d+\.\d+(?:e-?\d+)?|(?<!\d)\d+:\d\d:\d\d(?:\.\d+)?|(?<![\d.])\d+e-\d+"
    r"|(?<![\d.])\d+ ?(?:[mnμu]?s|(?:milli|micro|nano)?sec(?:ond)?s?)(?![a-z])"
    r"|(?<!\d)\d+ ?[毫微]?秒"
)
_SIZE = re.compile(
    r"(?<![a-z])n ?(?:==?|:|is|为) ?(\d{1,2})(?!\d)|(?<!\d)(\d{1,2}) ?[x×*] ?\2(?!\d)"
    r"|(?<![\d.])(\d{1,2})[ -]?(?:queens?|个?皇后|reinas|rainhas|damen|reines)"
    r"|(?:size(?: of)?(?: the board)?|number of queens|queens\()[ =:]{0,3}(\d{1,2})(?!\d)|(八)皇后"
)
_PROMPT = re.compile(
    r"(?:enter|input|please|how many queens|give|type|ingres|digite|输入)[^:?>]*[:?>]+"
    r"|(?:enter|input|输入)\D*|^\W*(?:n|size|board size|number of queens) ?[:=?]"
)
_WORK = re.compile(
    r"time|elapsed|took|call|step|node|tri(?:es|ed|al)|iterat|backtracks|check|test|explor|visit"
    r"|attempt|generation|conflict|state|move|fitness|cost|seed|memory|exit"
    r"|partial|examined|耗时|用时|时间|次|步|节点|状态"
)
_STATED = re.compile(
    rf"{_NUMBER}(?!st|nd|rd|th) ?(?:[a-z]+ ){{0,3}}{_SOLUTIONS}(?![a-z])"
    rf"|{_MANY}[^\d#]{{0,60}}{_NUMBER}\W*$"
    rf"|(?:total|number of|no\.? of) ?(?:[a-z]+ ){{0,2}}{_SOLUTIONS}[^\d#]{{0,60}}{_NUMBER}\W*$"
    rf"|solution[ _]?count\D{{0,9}}{_NUMBER}|solution #?\d+ ?(?:of|/) ?{_NUMBER}"
    rf"|(?<!第)(?<!第 ){_NUMBER} ?[个种组](?!皇后)"
    rf"|(?:[解案法]的?[个总]?数|总数|解共有)\D{{0,9}}{_NUMBER}"
)
_TOTAL = re.compile(r"total|number|count|there |共|总|数")
_BARE = re.compile(
    rf"(?:the )?(?:(?:count|cnt|total|sum|ans|answer|res|result|output|答案|结果)(?: is|是|为)?)?"
    rf"[ \t:=>-]*(?<![^\s:=>]-){_NUMBER}[ \t.!]*"
)
_ORDINAL = re.compile(
    r"(?:solution|answer|board|case|no\.?|#|解|方案|第)[ #:]{0,3}\d|\d(?:st|nd|rd|th|[:.)]\s*$)"
)
_EXCERPT = re.compile(r"(?:first|showing|top|last|前) ?\d+|\d+ more")
_NOTES: dict[Note, re.Pattern[str]] = {
    "no_solution": re.compile(
        r"\bno (?:\w+ ){0,2}(?:solution|way|arrangement)|(?:not|n't) exist|(?:not |im)possible"
        r"|solution not found|unsolvable|无解|没有(?:找到)?解|不存在|^\W*false\W*$"
    ),
    "working": re.compile(
        r"\b(?:try|trying|tried|testing|checking|placing|remov|undo|backtrack|step|iteration"
        r"|generation|attempt|conflict|attack|invalid|not (?:a )?(?:valid|safe|solution)|unsafe"
        r"|reject|candidate|current|fitness|cost|debug|depth|false)|尝试|回溯|撤销|冲突|当前|不合法"
    ),
    "start": re.compile(r"initial|\bstart|random|before|original|empty|example|初始|随机"),
    "excerpt": re.compile(
        rf"{_EXCERPT.pattern}|\.\.\. ?$|last solution|omitted|sample"
        r"|another|continue|more\?|省略|继续"
    ),
    "candidates": re.compile(
        r"possib|potential|arrangement|configuration|permutation|combination|candidate|space"
        r"|out of|可能|排列|组合"
    ),
    "counts_one": re.compile(r"^(?:count|cnt|total|sum)[ :=]*1$"),
}
_QUALIFIED = re.compile(r"\d|false|more|other|further|left|remain|更多|其他|其它")


def is_denial(text: str) -> bool:
    """Whether a line says that there is no solution at all, unlike "no more" or "none for 3"."""
    return bool(_NOTES["no_solution"].search(text[:_LONGEST])) and not _QUALIFIED.search(text)


def remark_of(text: str, is_label: bool) -> Remark:
    """A label shares its line with a board, so a bare number in it only numbers that board."""
    text = TIMING.sub(" ", text[:_LONGEST]).strip()
    notes = frozenset(note for note, words in _NOTES.items() if words.search(text))
    if not re.search(r"\d|八", text):
        return Remark(notes=notes)
    if prompt := _PROMPT.search(re.sub(r"\([^()]*\)", lambda aside: " " * len(aside[0]), text)):
        rest = text[prompt.end() :].strip()
        # A terminal shows the N that was typed here. Through a pipe, the answer comes here.
        if rest.isdecimal() and len(rest) < 18:
            return Remark((Count(int(rest), "prompted"),), notes=notes)
        if not re.match(r"\W*(?:n|size) ?[:=]", text):
            text = rest
    sizes = [next(filter(None, groups)) for groups in _SIZE.findall(text)]
    if re.search("[解案法]", text):  # no space follows a Chinese comma
        text = re.sub(r",(?!\d)", ", ", text)
    clauses = re.split(r";|, | in | after | with |\(|\)(?<!\(s\))", _without_sizes(text))
    counts = (count for clause in clauses if (count := _count(clause.strip(" ,"))))
    kept = tuple(each for each in counts if not is_label or each.wording in ("total", "stated"))
    return Remark(kept, int(sizes[0].replace("八", "8")) if sizes else None, notes)


def _without_sizes(text: str) -> str:
    text = _SIZE.sub(" ", _EXCERPT.sub(" ", text.replace("(s)", "s")))
    return re.sub(r"\bfor \d+|\(\s*\)|\bwith +(?=[:=]|is|are)", " ", text)


def _count(clause: str) -> Count | None:
    if _WORK.search(clause):
        return None
    wording: Wording
    if match := _STATED.search(clause):
        wording = "total" if _TOTAL.search(clause) else "stated"
    elif match := _BARE.fullmatch(clause):
        wording = "bare"
    elif len(re.findall(_NUMBER, clause)) == 1 and not _ORDINAL.search(clause):
        match, wording = re.search(_NUMBER, clause), "loose"
    if not match:
        return None
    return Count(int(next(filter(None, match.groups())).replace(",", "")), wording)
