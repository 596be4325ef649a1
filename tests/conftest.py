import functools
import http.server
import os
import shutil
import subprocess
import tempfile
import threading
import venv
from pathlib import Path

import platformdirs
import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright
from xdist.scheduler import LoadFileScheduling

from tests.harness import OLDEST, Project
from tests.index_server import serve_index
from tests.warm_lab import open_warm_lab

AXE = "axe-core@4.10.3"
CONTAINERS = "tests/backends/containers/"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def torchmatrix(tmp_path, request):
    """Call it with the command's arguments, and with variables as keywords."""
    (tmp_path / "project").mkdir()
    project = Project(tmp_path / "project")
    if not request.node.get_closest_marker(
        "slow"
    ):  # so that one which needs a torch cannot go unmarked
        project.variables |= {"TORCHMATRIX_CACHE": tmp_path / "cache", "UV_OFFLINE": 1}
    if "warm_lab" in request.fixturenames:
        project.lab = request.getfixturevalue("warm_lab")
    return project


@pytest.fixture(scope="module")
def warm_lab():
    """The tests of a module that uses this share one warm worker for each release."""
    with open_warm_lab(Project(Path()).environment()) as lab:
        yield lab


@pytest.fixture(scope="session")
def no_torch(tmp_path_factory):
    """Options for a Python with pytest and an empty package called torch, for scripts that never
    use that.
    """
    folder = tmp_path_factory.mktemp("no-torch")
    venv.create(folder, symlinks=True)
    (site,) = folder.glob("lib/*/site-packages")
    for pattern in ("pytest", "_pytest", "py.py", "pluggy*", "iniconfig", "packaging", "pygments"):
        for path in Path(pytest.__file__).parents[1].glob(pattern):
            (site / path.name).symlink_to(path)
    (site / "torch").mkdir()
    (site / "torch" / "__init__.py").touch()
    (site / "torch" / "version.py").write_text("__version__ = '2.16.0'")
    return ("--interpreter", folder / "bin" / "python")


@pytest.fixture
def index(torchmatrix, tmp_path, oldest_python):
    """Points the command at an index on loopback, and gives it an empty cache."""
    with serve_index() as served:
        torchmatrix.variables |= {
            "UV_DEFAULT_INDEX": served.url,
            "TORCHMATRIX_CACHE": tmp_path / "cache",
            "TORCHMATRIX_CACHE_BUDGET": "20GB",
            # spares each test a Python download
            "PATH": f"{oldest_python.resolve().parent}:{os.environ['PATH']}",
        }
        yield served


@pytest.fixture(scope="session")
def oldest_python(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("python")).python_of(OLDEST)


@pytest.fixture
def pages(tmp_path):
    """A folder that stands for GitHub Pages, and the address of a site in it."""
    folder = tmp_path / "pages"
    folder.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}/repository"
        server.shutdown()


@pytest.fixture
def fake_gpus(torchmatrix, tmp_path):
    """Makes nvidia-smi list GPUs that are not there, for testing what is planned and what is
    refused.
    """

    def install(*rows):
        program = tmp_path / "bin" / "nvidia-smi"
        program.parent.mkdir()
        program.write_text(
            "#!/bin/sh\n" + "".join(f"echo 'GPU-{n}fa4e, {row}'\n" for n, row in enumerate(rows))
        )
        program.chmod(0o755)
        torchmatrix.variables |= {
            "PATH": f"{program.parent}:{os.environ['PATH']}",
            "CUDA_VISIBLE_DEVICES": None,
        }

    return install


@pytest.fixture(scope="module")
def browser():
    chromium = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not chromium:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def axe():
    """The source of axe-core."""
    folder = platformdirs.user_cache_path("torchmatrix-tests") / AXE
    script = folder / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        if not shutil.which("npm"):
            pytest.skip("npm is not installed, so axe-core cannot be fetched")
        options = ["--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        script.parent.mkdir(parents=True, exist_ok=True)
        # Two workers may fetch it at once, and npm would remove what the other has installed.
        with tempfile.TemporaryDirectory(dir=folder) as own:
            subprocess.run(
                ["npm", "install", "--prefix", own, *options, AXE], check=True, timeout=300
            )
            Path(own, script.relative_to(folder)).replace(script)
    return script.read_text()


class ContainersTogether(LoadFileScheduling):
    """Each process that gets a test of containers starts an engine, and takes minutes to build an
    image.
    """

    def _split_scope(self, nodeid):
        return CONTAINERS if nodeid.startswith(CONTAINERS) else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return ContainersTogether(config, log) if config.getoption("dist") == "loadfile" else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI, a test that lacks its service has failed.

    Only what cannot be installed may be missing.
    """
    report = yield
    is_optional = any(map(item.get_closest_marker, ("gpu", "cpu_wheel", "huge_pages")))
    if report.skipped and os.environ.get("TORCHMATRIX_TESTS_REQUIRE_ALL") and not is_optional:
        report.outcome, report.longrepr = (
            "failed",
            f"A skip is a failure here: {report.longrepr[-1]}",
        )
    return report
