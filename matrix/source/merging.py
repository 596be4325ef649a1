"""Carries an edit of one version of a text over to an earlier version."""

import difflib


def carried_back(earlier: str, later: str, edited: str) -> tuple[str, bool]:
    """Returns `earlier` with the edit from `later` to `edited`, and whether that is exact.

    It is not if the edit changes a line that only `later` has. That line then stays as edited.
    """
    old, middle, new = (text.split("\n") for text in (earlier, later, edited))
    # For each line of the middle text, the earlier lines that it stands for.
    origins: list[list[str]] = [[] for _ in middle]
    dropped_before: dict[int, list[str]] = {}
    is_own = [False] * len(middle)
    for kind, start, end, old_start, old_end in _opcodes(middle, old):
        if kind != "equal":
            is_own[start:end] = [True] * (end - start)
        if end - start == old_end - old_start:
            origins[start:end] = [[line] for line in old[old_start:old_end]]
        elif end > start:
            origins[start] = old[old_start:old_end]
        else:
            dropped_before[start] = old[old_start:old_end]

    result: list[str] = []
    is_exact = True
    moved = {middle[index].strip(): origins[index] for index in range(len(middle)) if is_own[index]}
    for kind, start, end, new_start, new_end in _opcodes(middle, new):
        for index in range(start, end):
            result += dropped_before.get(index, [])
            if kind == "equal":
                result += origins[index]
            elif is_own[index]:
                is_exact &= len(origins[index]) == 1 and middle[index].strip() in map(
                    str.strip, new
                )
        for line in new[new_start:new_end] if kind != "equal" else ():
            origin = moved.get(line.strip(), [])
            if line.strip() and len(origin) == 1:
                line = line.replace(line.strip(), origin[0].strip())
            result.append(line)
    return "\n".join([*result, *dropped_before.get(len(middle), [])]), is_exact


def _opcodes(first: list[str], second: list[str]) -> list[tuple[str, int, int, int, int]]:
    return list(difflib.SequenceMatcher(None, first, second, autojunk=False).get_opcodes())
