"""Synthetic results, for the shapes of run that would take too long to make for real."""

from datetime import UTC, datetime, timedelta

from matrix.catalog.releases import known_release, known_releases
from matrix.judge.signatures import signature
from matrix.observation import Raised
from matrix.results.explanation import Explanation, Finding, Site
from matrix.results.record import CaseRecord, Cell, EnvironmentRecord, Results, VariantRecord

QUICK = ["1.4.0", "1.5.1", "1.9.1", "1.10.0", "1.13.1", "2.0.1", "2.16.0"]
FULL = list(
    {release.version.release[:2]: str(release.version) for release in known_releases()}.values()
)
ROLES = {"original": "reported", "swap": "workaround", "fix": "fix"}
SOURCE = """\
out = relu(x)
if variant == "fix":
    out = out + y
else:
    out += y
out.backward()
"""
TRACED = Explanation(
    findings=[
        Finding(
            saved=Site(file="repro.py", line=1),
            writes=[Site(file="repro.py", line=5, source="out += y")],
        )
    ]
)
HOSTILE = (
    "=cmd|' /C calc'!A0 </script><script>window.hacked=1</script><img src=x "
    'onerror="window.hacked=1"> <!-- ]]> '
    "\x1b[2J\x00\x08\u202e [bold red]x[/] `` [link](javascript:alert(1)) \\| @someone "
    "{{ 7*7 }}\n# heading"
    " </section></noscript><img src=x onerror=window.hacked=1>"
)


def in_place(shape="2, 128", node="ReluBackward0"):
    return (
        "one of the variables needed for gradient computation has been modified by an "
        "inplace operation: "
        f"[torch.FloatTensor [{shape}]], which is output 0 of {node}, is at version 1; "
        "expected version 0 instead."
    )


def cell(torch, status, *, case="relu", variant="original", build=None, message=None, **fields):
    if not build:
        release = known_release(torch)
        build = release.default_build.name if release else "cpu"
    values = {"device": "cpu", "expected": True, "signal": 11 if status == "crash" else None}
    if status in ("fail", "wrong"):
        if status == "fail":
            kind, text = "RuntimeError", message or in_place()
        else:
            kind, text = "WrongResult", message or "gradient is off by 0.5"
        frames = "".join(
            f'  File "repro.py", line {n}, in run\n    out.backward()\n' for n in range(8)
        )
        traceback = f"Traceback:\n{frames}{kind}: {text}\n"
        values["error"] = Raised(type=kind, message=text, traceback=traceback)
    if status in ("skipped", "error"):
        values |= {"expected": None, "reason": "The index did not answer."}
    made = Cell(
        case=case,
        variant=variant,
        environment=f"{torch}+{build}",
        torch=torch,
        cuda=f"{build[2:-1]}.{build[-1]}" if build != "cpu" else None,
        python="3.8.18",
        backend="local",
        status=status,
        timed_out=status == "timeout",
        **(
            {"replay": f"torchmatrix run {case} --variant {variant} --torch {torch}"}
            | values
            | fields
        ),
    )
    return made.model_copy(update={"signature": signature(made)})


def row(statuses, releases=QUICK, **fields):
    """`statuses` has a word for each release."""
    return [
        cell(torch, status, **fields)
        for torch, status in zip(releases, statuses.split(), strict=True)
    ]


def run_of(cells, *, day=0, packages=None, **case_fields):
    variants = {}
    for each in cells:
        variants.setdefault(each.case, {})[each.variant] = VariantRecord(
            name=each.variant, role=ROLES.get(each.variant)
        )
    case_fields = {"script": "repro.py", "source": SOURCE, "sha256": "0"} | case_fields
    environments = {
        c.environment: EnvironmentRecord(
            id=c.environment,
            backend="local",
            torch=c.torch,
            build="",
            cuda=c.cuda,
            python=c.python,
            packages=packages or {},
        )
        for c in cells
    }
    moment = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)
    return Results(
        torchmatrix="0",
        started=moment,
        finished=moment,
        cases=[
            CaseRecord(name=name, variants=list(own.values()), **case_fields)
            for name, own in variants.items()
        ],
        environments=list(environments.values()),
        cells=cells,
    )


def suite(cells, **fields):
    return run_of(cells, kind="pytest", is_suite=True, project="relu", source="", **fields)


def story(releases=QUICK, *, case="relu", shape="2, 128", **fields):
    """A case that breaks at 1.10, with a workaround that is wrong and a fix that works."""
    cells = []
    for torch in releases:
        if known_release(torch).date < known_release("1.10.0").date:
            cells.append(cell(torch, "pass", case=case, **fields))
        else:
            cells.append(
                cell(
                    torch, "fail", case=case, message=in_place(shape), explanation=TRACED, **fields
                )
            )
        cells.append(cell(torch, "wrong", case=case, variant="swap", **fields))
        cells.append(
            cell(torch, "pass", case=case, variant="fix", stdout="gradient error: 0\n", **fields)
        )
    return cells


def nightly():
    """Every CUDA build of every minor release, on the CPU and on a GPU."""
    return [
        each
        for torch in FULL
        for build in known_release(torch).builds
        for where in ({}, {"device": "cuda", "gpu": "T4"})
        for each in story([torch], build=build.name, **where)
    ]


def hostile(day=0, status="fail"):
    text = {
        "stdout": HOSTILE,
        "stderr": HOSTILE,
        "warnings": [HOSTILE],
        "replay": HOSTILE,
        "expectation": HOSTILE,
    }
    names = {"case": f"../{HOSTILE}", "variant": HOSTILE, "device": "cuda", "gpu": HOSTILE}
    cells = [
        cell("1.4.0", status, message=HOSTILE, expected=False, **names, **text),
        cell("1.10.0", "error", reason=HOSTILE, **names),
    ]
    story_fields = dict.fromkeys(("title", "cause", "source", "script"), HOSTILE)
    results = run_of(
        cells,
        day=day,
        packages={HOSTILE: str(day)},
        report="javascript:window.hacked=1",
        **story_fields,
    )
    return results.model_copy(update={"notes": [HOSTILE]})
