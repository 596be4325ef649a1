"""What the tests of `compare` share."""

import textwrap

from tests.harness import AFTER_RELU, BEFORE_RELU

PAIR = f"{BEFORE_RELU},{AFTER_RELU}"
"""Two releases that start quickly, and compute nearly all alike."""
HEADER = f"""import os, sys, time
import torch
import torch.nn.functional as F
from torch import nn
NEW = torch.__version__.startswith("{AFTER_RELU}")
"""
EXIT_CODES = {"same": 0, "rounding": 0, "random": 0, "differs": 1, "unknown": 3}


def compared(torchmatrix, *arguments):
    ran = torchmatrix.ask("compare", *arguments, "--json")
    assert ran.code == EXIT_CODES[ran.json["verdict"]], ran.text
    return ran.json


def of_code(torchmatrix, code, *options, releases=PAIR):
    """The code can tell the sides apart by NEW."""
    torchmatrix.write("train.py", HEADER + textwrap.dedent(code))
    return compared(torchmatrix, "train.py", "--torch", releases, *options)


def marked(found, kind="behaviour"):
    """For each difference, the comment on its line, its phase, and what differs."""
    differences = [each for each in found["differences"] if each["kind"] == kind]
    return [
        (each["source"].partition("# ")[2] or each["source"], each["phase"], each["what"])
        for each in differences
    ]
