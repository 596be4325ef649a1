"""The frames and the command lines of a report, in the forms that people paste."""

import pytest

from matrix.issues.commands import command_lines
from matrix.issues.frames import frame_at_fault, trace_before
from matrix.issues.tracebacks import every_error

TORCH = '  File "/env/lib/python3.8/site-packages/torch/nn/functional.py", line 9, in f\n    g()\n'
START = "Traceback (most recent call last):\n"
ERROR = "RuntimeError: no\n"
FORMS = {
    "Python's": f'{START}  File "a/net.py", line 7, in run\n    y = f(x)\n{TORCH}{ERROR}',
    "Windows": f'{START}  File "a\\net.py", line 7, in run\r\n    y = f(x)\r\n{ERROR}',
    "a rank's": f'[rank1]:   File "a/net.py", line 7, in run\n[rank1]:     y = f(x)\n{ERROR}',
    "quoted": f'> File "a/net.py", line 7, in run\n> y = f(x)\n> {ERROR}',
    "double spaced": f"File 'a/net.py', line 7, in run\n\ny = f(x)\n\n{ERROR}",
    "on one line": (
        f'`File "b.py", line 1, in <module> run() File "a/net.py", line 7, in run y = f(x) {ERROR}'
    ),
    "IPython 7": f"a/net.py in run(x)\n      6 x += 1\n----> 7 y = f(x)\n      8 z\n\n{ERROR}",
    "IPython 8": f"File a/net.py:7, in run(x)\n      6 x += 1\n----> 7 y = f(x)\n\n{ERROR}",
    "pytest": f"a/net.py:7: in run\n    y = f(x)\nE   {ERROR}",
    "a loader's worker": (
        f'{START}  File "train.py", line 1, in <module>\n    next(batches)\n{TORCH}'
        f"RuntimeError: Caught RuntimeError in DataLoader worker process 0.\nOriginal {START}"
        f'{TORCH}  File "a/net.py", line 7, in run\n    y = f(x)\n{ERROR}'
    ),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_the_users_own_frame(text):
    frame = frame_at_fault(trace_before(text, every_error(text)[0].line).frames)
    assert (frame.file, frame.line, frame.source) == ("a/net.py", 7, "y = f(x)")


def test_the_forward_trace_is_kept_apart():
    text = (
        "UserWarning: Error detected in ReluBackward0. Traceback of forward call that caused it:\n"
        f'  File "net.py", line 3, in forward\n    y = relu(x)\n{TORCH}'
        f'{START}  File "train.py", line 8, in <module>\n    loss.backward()\n{ERROR}'
    )
    trace = trace_before(text, every_error(text)[0].line)
    assert [frame_at_fault(frames).line for frames in trace] == [8, 3]


def test_an_error_far_below_a_traceback_does_not_take_its_frames():
    text = FORMS["Python's"] + "Some words.\n" * 20 + "KeyError: 1\n"
    assert trace_before(text, every_error(text)[1].line).frames == []


@pytest.mark.parametrize(
    "text",
    [
        "python train.py --lr 1",
        "I ran `python train.py --lr 1` and it fails.",
        "(base) me@host:~/x$ python train.py --lr 1",
        "```\n!python train.py \\\n    --lr 1\n```",
    ],
)
def test_a_command(text):
    assert command_lines(f"With python 3.8 and train.py:\n\n{text}") == ["python train.py --lr 1"]
