"""Pools of runners, each with one model of GPU or none."""

import json
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from matrix.catalog.gpus import Gpu, named_gpu
from matrix.errors import BadInput
from matrix.files import Strict


class Pool(Strict):
    label: str
    gpu: str | None = None
    driver: str | None = None
    shards: int | None = Field(default=None, ge=1, le=64)
    """How many shards it runs. By default, as many as its downloads call for."""
    runners: int = Field(default=1, ge=1)
    """How many machines have the label."""

    @model_validator(mode="after")
    def _gpu_is_known(self) -> Self:
        try:
            self.model()
        except BadInput as problem:
            raise ValueError(str(problem)) from None
        return self

    def model(self) -> Gpu | None:
        return named_gpu(self.gpu, self.driver) if self.gpu else None


Pools = Annotated[
    tuple[Pool, ...],
    BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value),
]
"""Pools, given as TOML tables or as JSON in an environment variable."""


def hosted_pool() -> Pool:
    """Returns the pool to use where none is configured, as in a fork of the repository."""
    return Pool(label="ubuntu-latest", shards=4)
