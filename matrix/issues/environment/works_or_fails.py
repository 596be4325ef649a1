"""Whether some words say that a thing works, or that it fails."""

import re
from typing import Literal

WorksOrFails = Literal["works", "fails"]

_NEGATED = r"(?:not|n't|no longer|never|cannot|stop(?:s|ped)?)(?: \w+){0,2}? "
_TROUBLE = r"(?:errors?|problems?|issues?|bugs?|crash\w*|fail\w*|exceptions?)"
_DENIES_TROUBLE = re.compile(
    rf"(?i)\b(?:no|without)(?: an| any| such| this)? {_TROUBLE}"
    rf"|(?:not|n't|never|cannot)(?: \w+){{0,2}}? (?:{_TROUBLE}|happen\w*|occur\w*|appear\w*|reproduc\w+|affected)"
    rf"|\b(?:fix|solv|resolv)(?:e[sd])? (?:the|this|my|that) {_TROUBLE}"
    rf"|{_TROUBLE} (?:is gone|(?:goes|went) away|disappear)"
)
_DENIES_SUCCESS = re.compile(rf"(?i){_NEGATED}(?:work|run|help|fix|solv|resolv|pass|train)|\bnon-?working")
_FAILS = re.compile(
    r"(?i)(?<![\w-])(?:fail\w*|br(?:eaks?|oke|oken)|crash\w*|errors?|throws?|raises?|bad|buggy|segfaults?|hangs?"
    r"|wrong|regress\w+|happens|occurs|affected)(?![\w=-])|❌"
)
_WORKS = re.compile(
    r"(?i)(?<![\w-])(?:work(?:s|ed)|(?<!am )(?<!'m )working(?! (?:on|with|dir))|(?:to|both|all|\d) work|fine|ok(?:ay)?"
    r"|good|(?<!ward )pass(?:es|ed|$)(?! (?:an?|the|to|in)\b)|can run"
    r"|succe\w+|(?:runs?|ran) (?:well|correctly|normally)|fix(?:e[sd])|(?:re)?solve[sd])"
    r"(?![\w-])|✅"
)
_WORKS_IN_ONE_MODE = re.compile(
    r"(?i)\b(?:works?|fine|ok)(?: \w+)? (?:on|in) (?:the )?(?:cpu|gpu|cuda|mps|eager)\b(?! ?\d)"
    r"|\b(?:forward|inference|evaluation|eager|cpu)(?: pass| mode)? (?:works|is fine)(?: fine)?"
)
"""That says nothing for the release, or for the machine."""
GOES_BACK = re.compile(r"(?i)\b(?:downgrad|revert|roll\w* back|rollback|returning to|back to)")


def result_in(words: str) -> WorksOrFails | None:
    words = _WORKS_IN_ONE_MODE.sub("", words)
    if _DENIES_SUCCESS.search(words):
        return "fails"
    if _DENIES_TROUBLE.search(words):
        return "works"
    if _FAILS.search(words):
        return "fails"
    return "works" if _WORKS.search(words) or GOES_BACK.search(words) else None


def opposite(result: WorksOrFails) -> WorksOrFails:
    return "fails" if result == "works" else "works"
