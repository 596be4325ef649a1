"""The limits, the mapping of CUDA and the packages that a tool's answer rests on, in words."""

from pydantic import BaseModel

from matrix.judge.limits import batches_in_words, remark_on_cuda_as_cpu, steps_in_words
from matrix.report.text import code

_MOST_LISTED = 8


class Branch(BaseModel):
    file: str
    line: int
    source: str
    condition: str = ""
    """The line of the `if` that leads there."""


class ConditionsUsed(BaseModel):
    """It has only the conditions that made a difference to some run."""

    steps: int | None = None
    counts_backward: bool = False
    batches: int | None = None
    unreached: list[Branch] | None = None
    """The branches of the training that a shortened run did not reach, if they are known."""
    cuda_as_cpu: bool = False
    cuda_left_out: list[str] = []
    timeouts: list[str] = []
    """For each side that timed out, what it swallowed and a passing side did not."""
    packages: list[str] = []
    """Notes on how the installed packages differ from those that were declared."""

    @property
    def scope(self) -> str:
        """Words to follow a verdict, such as " (in the first 20 optimizer steps)"."""
        parts = []
        if self.steps:
            parts.append(f"in the first {steps_in_words(self.steps, self.counts_backward)}")
        elif self.batches:
            parts.append(f"with {batches_in_words(self.batches)} from each loader")
        if self.cuda_as_cpu:
            parts.append("with CUDA on the CPU")
        return f" ({', '.join(parts)})" if parts else ""

    def sentences(self) -> list[str]:
        """They are Markdown, with the user's text quoted as code."""
        sentences = []
        if self.steps:
            steps = steps_in_words(self.steps, self.counts_backward)
            sentences.append(
                f"The training was stopped after {steps} (--steps), and nothing is claimed beyond."
            )
        if self.batches:
            sentences.append(
                f"Each pass over a loader was cut to {batches_in_words(self.batches)} (--batches). "
                "That can cause or hide an error in code that counts on a loader's true length."
            )
        if self.steps or self.unreached:
            sentences += self._about_the_branches()
        if self.cuda_as_cpu:
            sentences.append(remark_on_cuda_as_cpu(self.cuda_left_out))
        sentences += self.timeouts
        sentences += self.packages[:_MOST_LISTED]
        if len(self.packages) > _MOST_LISTED:
            sentences.append("--json has such notes on the packages of the other environments.")
        return sentences

    def _about_the_branches(self) -> list[str]:
        if self.unreached is None:
            return ["It could not find out which branches those steps never reached."]
        sentences = []
        for branch in self.unreached[:_MOST_LISTED]:
            place = f"{code(f'{branch.file}:{branch.line}')}, {code(branch.source)}"
            if branch.condition:
                place += f", in a branch of {code(branch.condition)}"
            sentences.append(f"Never reached: {place}.")
        if more := len(self.unreached) - len(sentences):
            sentences.append(f"--json lists {more} more branches that were never reached.")
        return sentences
