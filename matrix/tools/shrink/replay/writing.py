"""Writes a program out as a person would.

Tensors get names, and one that is used only once and at once gets no line of its own.
"""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from matrix.tools.shrink.replay.steps import NUMBERED, Program, Step, code_of, numbers_in
from matrix.tools.shrink.script import Origin, ShrunkScript

_WIDEST = 80
_TAKEN = {"torch", "nn", "F", "print", "repr", "abs", "float", "int", "bool", "_"}
_DRAWS = re.compile(r"(?i)rand|nn\.|dropout|normal|uniform|bernoulli|multinomial")
"""Code that may draw random numbers."""


def written(program: Program, names: Mapping[int, str]) -> ShrunkScript:
    """`names` are those that the target's own code has for some of the numbers."""
    steps = _inlined(_with_parameters(program), names)
    body = list(_lines(steps, _choose_names(steps, names)))
    text = "\n".join(line for line, _ in body)
    heading = _heading(text)
    origins = {number: origins for number, (_, origins) in enumerate(body, len(heading) + 1)}
    kept_values = sum(step.kept_values for step in program)
    return ShrunkScript("\n".join([*heading, text, ""]), origins, kept_values)


def _heading(body: str) -> list[str]:
    lines = ["import torch"]
    if re.search(r"\bF\.", body):
        lines.append("import torch.nn.functional as F")
    if re.search(r"(?<!\.)\bnn\.", body):
        lines.append("from torch import nn")
    lines.append("")
    if _DRAWS.search(body):
        lines.append("torch.manual_seed(0)")
    return lines


def _lines(steps: list[Step], names: Mapping[int, str]) -> Iterator[tuple[str, tuple[Origin, ...]]]:
    """Yields each line with its origins. Neighbours with one context share a `with` statement."""
    context = ""
    for step in steps:
        if step.context and step.context != context:
            yield f"with {step.context}:", ()
        context = step.context
        indentation = "    " if context else ""
        for line in _statement(step, names).splitlines():
            yield indentation + line, step.origins


def _statement(step: Step, names: Mapping[int, str]) -> str:
    code = step.code
    if step.defines & names.keys():
        code = f"{step.results} = {code}"
    code = NUMBERED.sub(lambda found: names.get(int(found[1]), "_"), code)
    # This drops the parentheses that inlining has added without need.
    return ast.unparse(ast.parse(code))


def _with_parameters(program: Program) -> list[Step]:
    """Gives each optimizer those of its tensors that are still in the program."""
    present = {number for step in program for number in step.defines}
    steps = []
    for step in program:
        if step.holds:
            held = [code for code in step.holds if numbers_in(code)[0] in present]
            step = replace(step, code=step.code.replace("_tmparameters", _parameter_list(held)))
        steps.append(step)
    return steps


def _parameter_list(held: list[str]) -> str:
    layers = list(dict.fromkeys(code.partition(".")[0] for code in held if "." in code))
    tensors = [code for code in held if "." not in code]
    if len(layers) == 1 and not tensors:
        return f"{layers[0]}.parameters()"
    items = [f"*{layer}.parameters()" for layer in layers] + tensors
    return f"[{', '.join(items)}]"


def _inlined(steps: list[Step], names: Mapping[int, str]) -> list[Step]:
    """Moves the code of a tensor that is used once into the line that uses it."""
    uses = Counter(number for step in steps for number in numbers_in(step.code))
    lines: list[Step] = []
    for step in steps:
        for number in sorted(step.reads, reverse=True):
            if uses[number] != 1:
                continue
            index = _index_of_movable_maker(number, lines, step)
            if index is None:
                continue
            maker = lines[index]
            # A name of the user's tells what a result is, so it keeps its line.
            if number in names and not _is_plain_input(maker):
                continue
            replacement = f"({maker.code})".replace("\\", "\\\\")
            code = re.sub(rf"\b{code_of(number)}\b", replacement, step.code)
            if len(code) <= _WIDEST:
                step = replace(step, code=code, origins=step.origins + maker.origins)
                del lines[index]
        lines.append(step)
    return lines


def _index_of_movable_maker(number: int, lines: list[Step], user: Step) -> int | None:
    """Finds the line that makes a tensor, if it can move into `user` with the same effect."""
    is_an_assignment = not isinstance(ast.parse(user.code).body[0], ast.Expr)
    if (user.writes or is_an_assignment) and user.reads[0] == number:
        return None
    for index in reversed(range(len(lines))):
        maker = lines[index]
        if maker.results != code_of(number):
            continue
        if _is_plain_input(maker):
            return index
        is_just_before = index == len(lines) - 1 and maker.context == user.context
        if is_just_before and maker.kind == "call" and not maker.writes and not user.writes:
            return index
        break
    return None


def _is_plain_input(step: Step) -> bool:
    """Says whether a step makes up a tensor that needs no gradient."""
    if step.kind != "declaration" or step.holds or step.kept_values or step.builds_a_layer:
        return False
    return "requires_grad" not in step.code


def _choose_names(steps: list[Step], recorded: Mapping[int, str]) -> dict[int, str]:
    """Names all that is used. A name is free again after the last use of its tensor."""
    last_use = {number: index for index, step in enumerate(steps) for number in step.reads}
    holders: dict[str, int] = {}
    names = {}
    for index, step in enumerate(steps):
        for number in sorted(step.defines & last_use.keys()):
            stem = _stem(step, recorded.get(number))
            name, count = stem, 1
            while name in holders and last_use[holders[name]] > index:
                count += 1
                name = f"{stem}_{count}"
            holders[name] = number
            names[number] = name
    return names


def _stem(maker: Step, recorded: str | None) -> str:
    if not recorded:
        is_an_input = maker.kind == "declaration" or not maker.reads
        return "x" if is_an_input else "out"
    if not recorded.isidentifier() or recorded in _TAKEN or keyword.iskeyword(recorded):
        return "value"
    return recorded
