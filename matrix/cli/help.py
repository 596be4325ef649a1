"""Lays out --help: examples, then the options that most people need, then the rest by topic."""

from typing import Any

from typer.core import TyperCommand

EXAMPLES = {
    "upgrade": ["upgrade --project . train.py -- --config small.yaml", "upgrade --static --write"],
    "run": ["run bug.py --torch 1.9,1.10,latest", "run --project . --torch declared"],
    "plan": ["plan --profile full", "plan bug.py --like issue.md"],
    "bisect": ["bisect bug.py", "bisect train.py --torch '>=1.10' --by numbers"],
    "explain": ["explain bug.py --torch 1.10"],
    "compare": [
        "compare train.py --torch 1.13,2.0",
        "compare --project . train.py --against HEAD",
        "compare train.py --against old.py --torch 1.4,latest",
    ],
    "fix": ["fix train.py --torch 1.10 --write", "fix train.py --check their-advice.diff"],
    "shrink": ["shrink train.py --torch 1.10 --good 1.9"],
    "triage": [
        "triage issue.md --backend docker",
        "triage error.log",
        "triage --project . train.py",
    ],
    "survey": ["survey --torch 2.15,latest", "survey --torch 1.13,2.0 --only trace"],
    "api": ["api F.scaled_dot_product_attention", "api train.py"],
    "report": ["report shards --out reports/latest"],
    "shell": ["shell --torch 1.10", "shell --torch 1.10 -- python bug.py"],
}
_COMMON = {
    "upgrade": "--project --from --to --static --write --out",
    "run": "--torch --project --with --device --backend --out",
    "plan": "--torch --profile --project --like --gpu --json",
    "bisect": "--torch --by --over --project --with --json",
    "explain": "--torch --variant --project --with --device --json",
    "compare": "--torch --against --device --project --with --out",
    "fix": "--torch --write --check --project --with --json",
    "shrink": "--torch --good --out --budget --project --with",
    "triage": "--torch --project --command --with --backend --out",
    "survey": "--torch --only --cuda --device --out --json",
    "api": "--json",
    "report": "--out --baseline --strict --plan --survey",
    "shell": "--torch --cuda --with --python --project --backend",
}
_TOPICS = {
    "Releases and devices": (
        "--profile --torch --cuda --device --backend --interpreter --image --like --gpu --driver"
    ),
    "Python and other packages": "--with -r --extra --as-of --python --vary",
    "What to run": "--project --command --variant --include --cwd",
    "How the code runs": (
        "--steps --batches --timeout --network --allow-write --cuda-as-cpu --fresh --isolate"
    ),
    "Long runs and clusters": (
        "--jobs --resume --deadline --shard --plan --slurm --prebuild --pools --github-output"
    ),
    "Limits of the comparison": "--tolerance --max-calls --max-steps --max-disk",
    "Results": "--out --case --json --baseline --strict --survey --explain --keep",
}
_ARGUMENTS, _MOST_NEEDED, _OTHERS = "Arguments", "Common options", "Other options"


class CommandWithTopics(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Examples"):
            for example in EXAMPLES[str(self.name)]:
                formatter.write(f"  torchmatrix {example}\n")
        sections: dict[str, list[Any]] = {
            title: [] for title in (_ARGUMENTS, _MOST_NEEDED, *_TOPICS, _OTHERS)
        }
        for parameter in self.get_params(ctx):
            if row := parameter.get_help_record(ctx):
                sections[self._section_of(parameter)].append(row)
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _section_of(self, parameter: Any) -> str:
        if parameter.param_type_name == "argument":
            return _ARGUMENTS
        for title, flags in {_MOST_NEEDED: _COMMON.get(str(self.name), ""), **_TOPICS}.items():
            if set(parameter.opts) & set(flags.split()):
                return title
        return _OTHERS
