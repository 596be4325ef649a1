"""Times the `quick` matrix from an empty cache, against only installing it with uv."""

import tempfile
from pathlib import Path

from uv import find_uv_bin

from bench.tools import QUICK, local_plan, program, table, timed
from matrix.backends.index import index_settings
from matrix.backends.installer import install_arguments
from matrix.backends.machine import Machine
from matrix.backends.pythons import nearest_at_hand, provide_python
from matrix.settings import load_settings


def measure() -> list[str]:
    settings = load_settings()
    machine = Machine(settings)
    settings.cache.mkdir(parents=True, exist_ok=True)  # the disk that has room
    # Ours goes first, so that a proxy or mirror that warms up can only help uv.
    with tempfile.TemporaryDirectory(dir=settings.cache) as name:
        run = [program("torchmatrix"), "run", *QUICK]
        ours = timed(run, Path(name), {"TORCHMATRIX_CACHE": f"{name}/cache"})
    with tempfile.TemporaryDirectory(dir=settings.cache) as name:
        folder, bare = Path(name), 0.0
        variables = index_settings() | {"UV_CACHE_DIR": f"{folder}/uv", "UV_NO_CONFIG": "1"}
        for environment in reversed(local_plan(machine).needed_environments()):
            version = nearest_at_hand(environment.pythons, machine.cache.pythons)[0]
            python = provide_python(version, machine.cache.pythons, settings.conda_channel, print)
            (folder / "excludes").write_text("\n".join(environment.left_out))
            venv = ["venv", "--python", str(python), environment.id]
            install = ["pip", "install", "--python", environment.id, "--excludes", "excludes"]
            install += install_arguments(environment, settings.torch_index)
            bare += timed([find_uv_bin(), *venv], folder, variables)
            bare += timed([find_uv_bin(), *install], folder, variables)
    rows = [
        ["uv alone, same packages", f"{bare:.0f}", "1.00"],
        ["torchmatrix", f"{ours:.0f}", f"{ours / bare:.2f}"],
    ]
    return table(["From an empty cache", "Seconds", "Against uv"], rows)
