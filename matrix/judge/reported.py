"""Says whether what a run raised is the error that an issue reports."""

import re

from matrix.issues.tracebacks import KERNEL_ASSERTION, ReportedError
from matrix.judge.signatures import IN_PLACE, signal_name, signature
from matrix.observation import Raised, StoredObservation

# Releases have moved the same message between these.
_RELATED_TYPES = [
    {"RuntimeError", "IndexError", "ValueError", "NotImplementedError", "TypeError"},
    {"RuntimeError", "LinAlgError", "_LinAlgError", "OutOfMemoryError", "AcceleratorError"},
    {"AttributeError", "ModuleAttributeError"},
]
_REWORDED = [
    re.compile(pattern)
    for pattern in [
        r"trying to backward through the graph a second time",
        r"leaf variable that requires grad (?:has been|is being) used in an in-place operation",
        r"view size is not compatible with input tensor's size and stride",
        (
            r"size mismatch, m1: |mat1 dim N must match mat2 dim N"
            r"|mat1 and mat2 shapes cannot be multiplied"
        ),
        r"can't call numpy\(\) on (?:variable|tensor) that requires grad",
        r"^index out of range(?: in self$|: tried to access index)",
        r"^device out of memory",
    ]
]
_INCIDENTAL = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r":(?: tensor\(.*)?$", ""),  # the values that follow, which reporters often leave out
        (r"(?<![\w.])(?:[a-z]:|~|\.{1,2}|<\w+>)?[/\\][^\s'\",)]+", "PATH"),
        (r"(?<![\w.])-?\d+(?:x\d+)*(?!\w)", "N"),
        (r"[\[(]N?(?:(?:, ?| x )N)*,?[\])](?<!\(\))", "SHAPE"),
        (r"[`\"]", "'"),
    ]
]
_DOTTED_NAME = re.compile(r"\btorch(?:\.\w+)+")
_FEWEST_WORDS = 4


def shows_reported_error(reported: ReportedError, seen: StoredObservation) -> bool:
    """Whether a run ended in the reported exception, or died of the reported signal."""
    if seen.signal:
        return not seen.timed_out and signal_name(seen.signal) == reported.type
    if reported.type in (KERNEL_ASSERTION, "error"):  # These are printed, and not raised.
        return reported.message in seen.stderr
    return seen.error is not None and is_reported_error(reported, seen.error)


def is_reported_error(reported: ReportedError, raised: Raised) -> bool:
    """Whether an exception is the reported one. In doubt, the answer is no.

    Sizes, addresses, paths and devices may differ. Names and dtypes may not.
    """
    said, seen = _gist(reported.message), _gist(raised.message)
    if reported.type != raised.type:
        are_related = any({reported.type, raised.type} <= types for types in _RELATED_TYPES)
        if not are_related or len(said.split()) < _FEWEST_WORDS:
            return False
    if not re.search("[a-z]", said):  # in "KeyError: 3", the number is all there is
        return reported.message == raised.message.strip()
    if IN_PLACE in said and IN_PLACE in seen:
        both_name_the_tensor = all("is at version" in each.message for each in (reported, raised))
        if not both_name_the_tensor:
            return True
        return said.partition("SHAPE")[2] == seen.partition("SHAPE")[2]
    if said == seen or any(wording.search(said) and wording.search(seen) for wording in _REWORDED):
        return True
    return _begins_alike(reported, said, seen) or _gives_the_same_advice(said, seen)


def _gives_the_same_advice(said: str, seen: str) -> bool:
    """Whether both start with the same sentence, and go on to name the same functions."""
    first, _, advice = said.partition(". ")
    if len(first.split()) < _FEWEST_WORDS or not seen.startswith(f"{first}. "):
        return False
    names = set(_DOTTED_NAME.findall(advice))
    return bool(names) and names <= set(_DOTTED_NAME.findall(seen))


def _begins_alike(reported: ReportedError, said: str, seen: str) -> bool:
    # Reporters cut a long message short, and releases add advice at its end.
    is_cut_short = reported.message.endswith(("...", "…")) and seen.startswith(said.rstrip("… "))
    shorter, longer = sorted((said, seen), key=len)
    has_more_sentences = longer.startswith(f"{shorter}. ")
    return (is_cut_short or has_more_sentences) and len(shorter.split()) >= _FEWEST_WORDS


def _gist(message: str) -> str:
    """Returns the message's signature in lower case, with numbers, shapes and paths masked."""
    # A first line that ends in a colon only announces the cause, so the next is joined to it.
    message = re.sub(r"\A(.*:)[ \t]*\n(?!.*Traceback)", r"\1 ", message)
    named = signature(StoredObservation(error=Raised(type="Error", message=message))) or ""
    gist = re.sub(r"^Error(?:: (?:[\w.]+Error: )?)?", "", named)
    gist = re.sub(r"\bN\b", "0", gist).lower()
    for pattern, replacement in _INCIDENTAL:
        gist = pattern.sub(replacement, gist)
    return gist
