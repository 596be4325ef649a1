"""Byte counts as people type and read them."""

import re

GB = 10**9
_POWERS = {"k": 1, "m": 2, "g": 3, "t": 4}


def parse_size(text: object) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([kmgt])(i?)b?", str(text).strip().lower())
    if not match:
        raise ValueError(f'{text!r} is not a size; write one with its unit, such as "25GB"')
    base: int = 1024 if match[3] else 1000
    return int(float(match[1]) * base ** _POWERS[match[2]])


def show_size(size: float) -> str:
    return f"{size / GB:.1f} GB" if size >= GB else f"{size / 10**6:.0f} MB"
