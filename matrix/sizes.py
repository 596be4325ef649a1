"""Byte counts as people type and read them."""

from pydantic import ByteSize, TypeAdapter, ValidationError

GB = 10**9


def parse_size(text: object) -> int:
    complaint = ValueError(f'{text!r} is not a size; write one with its unit, such as "25GB"')
    number_and_prefix = str(text).strip().lower().removesuffix("b")  # people also write 25G
    if not number_and_prefix[-1:].isalpha():
        raise complaint
    try:
        return int(TypeAdapter(ByteSize).validate_python(f"{number_and_prefix}b"))
    except ValidationError:
        raise complaint from None


def show_size(size: float) -> str:
    if size >= GB:
        return f"{size / GB:.1f} GB"
    return f"{size / 10**6:.0f} MB"
