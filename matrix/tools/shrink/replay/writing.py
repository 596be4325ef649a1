"""Writes a program out as a person would: with names, and with no line for a tensor that is used at once."""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from matrix.tools.shrink.replay.steps import NUMBERED, Program, Step, code_of, numbers_in
from matrix.tools.shrink.script import Origin, ShrunkScript

_WIDEST = 80
_TAKEN = {"torch", "nn", "F", "print", "repr", "abs", "float", "int", "bool", "_"}
_IMPORTS = {
    r"": "import torch",
    r"\bF\.": "import torch.nn.functional as F",
    r"(?<!\.)\bnn\.": "from torch import nn",
}
_DRAWS = re.compile(r"(?i)rand|nn\.|dropout|normal|uniform|bernoulli|multinomial")


def written(program: Program, names: Mapping[int, str]) -> ShrunkScript:
    steps = _inlined(_with_parameters(program), names)
    chosen = _names(steps, names)
    body: list[tuple[str, tuple[Origin, ...]]] = []
    context = ""
    for step in steps:
        if step.context and step.context != context:
            body.append((f"with {step.context}:", ()))
        context = step.context
        code = NUMBERED.sub(lambda found: chosen.get(int(found[1]), "_"), _statement(step, chosen))
        indent = "    " if context else ""
        body += [
            (indent + line, step.origins) for line in ast.unparse(ast.parse(code)).splitlines()
        ]
    text = "\n".join(line for line, _ in body)
    heading = [statement for pattern, statement in _IMPORTS.items() if re.search(pattern, text)] + [
        ""
    ]
    heading += ["torch.manual_seed(0)"] if _DRAWS.search(text) else []
    origins = {number: origins for number, (_, origins) in enumerate(body, len(heading) + 1)}
    return ShrunkScript(
        "\n".join([*heading, text, ""]), origins, sum(step.kept_values for step in program)
    )


def _statement(step: Step, names: Mapping[int, str]) -> str:
    return f"{step.results} = {step.code}" if step.defines & names.keys() else step.code


def _with_parameters(program: Program) -> list[Step]:
    """An optimizer holds what is left of its tensors."""
    present = {number for step in program for number in step.defines}
    steps = []
    for step in program:
        held = [code for code in step.holds if numbers_in(code)[0] in present]
        layers = list(
            dict.fromkeys(f"{code.partition('.')[0]}.parameters()" for code in held if "." in code)
        )
        items = [f"*{layer}" for layer in layers] + [code for code in held if "." not in code]
        parameters = layers[0] if len(layers) == len(items) == 1 else f"[{', '.join(items)}]"
        steps.append(
            replace(step, code=step.code.replace("_tmparameters", parameters))
            if step.holds
            else step
        )
    return steps


def _inlined(steps: list[Step], names: Mapping[int, str]) -> list[Step]:
    uses = Counter(number for step in steps for number in numbers_in(step.code))
    lines: list[Step] = []
    for step in steps:
        for number in sorted(step.reads, reverse=True):
            index = _index_of_maker(number, lines, step) if uses[number] == 1 else None
            maker = lines[index] if index is not None else None
            if maker is None or index is None or (number in names and not _is_plain_input(maker)):
                continue
            code = re.sub(
                rf"\b{code_of(number)}\b", f"({maker.code})".replace("\\", "\\\\"), step.code
            )
            if len(code) <= _WIDEST:
                step = replace(step, code=code, origins=step.origins + maker.origins)
                del lines[index]
        lines.append(step)
    return lines


def _index_of_maker(number: int, lines: list[Step], user: Step) -> int | None:
    """None unless it can move into the line of its user, with the same effect."""
    is_an_assignment = not isinstance(ast.parse(user.code).body[0], ast.Expr)
    if (user.writes or is_an_assignment) and user.reads[0] == number:
        return None
    for index in reversed(range(len(lines))):
        line = lines[index]
        if line.results == code_of(number):
            is_next = (
                index == len(lines) - 1 and line.context == user.context and line.kind == "call"
            )
            return (
                index
                if _is_plain_input(line) or (is_next and not line.writes and not user.writes)
                else None
            )
    return None


def _is_plain_input(step: Step) -> bool:
    is_made_up = step.kind == "declaration" and not (
        step.holds or step.kept_values or step.code.startswith("nn.")
    )
    return is_made_up and "requires_grad" not in step.code


def _names(steps: list[Step], recorded: Mapping[int, str]) -> dict[int, str]:
    """For what is used. A name is free again once its tensor has been used for the last time."""
    last_use = {number: index for index, step in enumerate(steps) for number in step.reads}
    holders: dict[str, int] = {}
    names = {}
    for index, step in enumerate(steps):
        for number in sorted(step.defines & last_use.keys()):
            stem = recorded.get(number) or (
                "x" if step.kind == "declaration" or not step.reads else "out"
            )
            stem = (
                stem
                if stem.isidentifier() and stem not in _TAKEN and not keyword.iskeyword(stem)
                else "value"
            )
            name, count = stem, 1
            while name in holders and last_use[holders[name]] > index:
                count += 1
                name = f"{stem}_{count}"
            holders[name] = number
            names[number] = name
    return names
