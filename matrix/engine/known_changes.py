"""A known change, as the tools tell it."""

from collections.abc import Iterable

from pydantic import BaseModel

from matrix.catalog.changes import Change


class NamedChange(BaseModel):
    id: str
    release: str
    pull_requests: list[int]
    issues: list[int]
    summary: str
    remedy: str

    @property
    def text(self) -> str:
        """Plain text, and Markdown in which GitHub links the pull requests."""
        return f"This matches {self._title}. {self.summary} {self.remedy}"

    def as_a_resemblance(self, doubt: str) -> str:
        return f"This resembles {self._title}, but that is not confirmed, since {doubt}. {self.summary} {self.remedy}"

    @property
    def _title(self) -> str:
        sources = [
            f"`{self.id}`",
            *(f"pytorch/pytorch#{number}" for number in (*self.pull_requests, *self.issues)),
        ]
        return f"a change in PyTorch {self.release} ({', '.join(sources)})"


def named(changes: Iterable[Change]) -> list[NamedChange]:
    return [NamedChange.model_validate(change, from_attributes=True) for change in changes]
