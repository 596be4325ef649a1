"""Says what --steps, --batches and --cuda-as-cpu mean for a run's result."""

from collections.abc import Iterable

from matrix.observation import Observation


def steps_in_words(steps: int, counts_backward: bool) -> str:
    if counts_backward:
        return "1 call of backward" if steps == 1 else f"{steps:,} calls of backward"
    return "1 optimizer step" if steps == 1 else f"{steps:,} optimizer steps"


def batches_in_words(batches: int) -> str:
    return "1 batch" if batches == 1 else f"{batches:,} batches"


def remark_on_limits(seen: Observation, *, has_failed: bool) -> str | None:
    sentences = []
    if seen.stopped and seen.steps:
        steps = steps_in_words(seen.steps, seen.counts_backward)
        sentences.append(f"It was stopped after {steps} (--steps), so the rest did not run.")
    if seen.has_idle_siblings:
        sentences.append("Another of its processes had made no step by then, and was ended too.")
    if seen.batches:
        cut = f"Its loaders were cut to {batches_in_words(seen.batches)} (--batches)"
        if has_failed:
            cut += ", which can itself break code that counts on their true length"
        sentences.append(f"{cut}.")
    return " ".join(sentences) or None


def remark_on_cuda_as_cpu(left_out: Iterable[str]) -> str:
    sentences = [
        "CUDA calls were mapped to the CPU (--cuda-as-cpu).",
        "No CUDA kernel ran, so this cannot clear a fault in one.",
    ]
    if listed := "; ".join(dict.fromkeys(left_out)):
        sentences.append(f"Not done: {listed}.")
    return " ".join(sentences)
