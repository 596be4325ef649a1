import os
import sys

import pytest

from tests.harness import AFTER_RELU, COMMAND, OLDEST, exhaustive, on_a_small_disk
from tests.index_server import serve_index

pytestmark = pytest.mark.slow


@pytest.mark.exhaustive
def test_nothing_of_the_callers_python_leaks_in(torchmatrix):
    torchmatrix.write("leak/torch.py", "raise SystemExit('the wrong torch')")
    torchmatrix.write("leak/leaked.py", "")
    torchmatrix.write(
        "bug.py",
        """
        import importlib.util, os, site, sys, torch
        assert importlib.util.find_spec("leaked") is None and not site.ENABLE_USER_SITE
        assert os.environ["VIRTUAL_ENV"] == sys.prefix and "PIP_CONSTRAINT" not in os.environ
        assert os.environ["MY_OWN"] == "kept"
        """,
    )
    leaks = {
        "PYTHONPATH": torchmatrix.folder / "leak",
        "VIRTUAL_ENV": sys.prefix,
        "PIP_CONSTRAINT": "x",
    }
    ran = torchmatrix("run", "bug.py", "--torch", OLDEST, MY_OWN="kept", **leaks)
    assert ran.code == 0, ran.text


@pytest.mark.parametrize("source", [exhaustive("pip.conf"), "uv.toml", exhaustive("PIP_INDEX_URL")])
def test_the_users_index_is_used_and_their_constraints_are_not(torchmatrix, index, source):
    index.add_torch("1.5.0")
    ban = torchmatrix.write("ban.txt", "torch<1")
    variables = {
        "UV_DEFAULT_INDEX": None,
        "UV_CONSTRAINT": ban,
        "UV_OVERRIDE": ban,
        "PIP_CONSTRAINT": ban,
    }
    if source == "pip.conf":
        config = f"[global]\nindex-url = {index.url}"
        variables["PIP_CONFIG_FILE"] = torchmatrix.write(source, config)
    elif source == "uv.toml":
        config = f'constraint-dependencies = ["torch<1"]\n[[index]]\nurl = "{index.url}"\n'
        variables["UV_CONFIG_FILE"] = torchmatrix.write(source, config + "default = true")
    else:
        variables |= {"PIP_INDEX_URL": index.url, "PIP_CONFIG_FILE": os.devnull}
    assert torchmatrix("shell", "--torch", "1.5.0", "--", "true", **variables).code == 0
    assert index.downloads("torch")


@pytest.mark.exhaustive
def test_another_build_comes_from_the_torch_index(torchmatrix, index):
    index.add_torch("1.5.0+cpu", cuda=None)
    shell = ("shell", "--torch", "1.5.0", "--cuda", "cpu", "--", "true")
    ran = torchmatrix(*shell, TORCHMATRIX_TORCH_INDEX=index.url)
    assert ran.code == 0, ran.text
    assert "/simple/cpu/torch/" in index.requests


@pytest.mark.exhaustive
def test_a_torchvision_that_another_package_brings_in_is_of_torchs_build(torchmatrix, index):
    index.add("timm", "1", requires=["torchvision"])
    index.add("torchvision", "0.6.0", "print('CUDA')", requires=["torch==1.5.0"])
    with serve_index() as pytorchs:  # which has no page for torchaudio
        pytorchs.add_torch("1.5.0+cpu", cuda=None)
        pytorchs.add("torchvision", "0.6.0+cpu", "print('CPU')", requires=["torch==1.5.0"])
        shell = ("shell", "--torch", "1.5.0", "--cuda", "cpu", "--with", "timm", "--")
        ran = torchmatrix(
            *shell, "python", "-c", "import torchvision", TORCHMATRIX_TORCH_INDEX=pytorchs.url
        )
    assert ran.stdout == "CPU\n", ran.text


@pytest.mark.exhaustive
def test_a_torchaudio_that_another_package_brings_in_is_of_torchs_release(torchmatrix, index):
    index.add_torch("1.5.0")
    index.add("speechbrain", "1", requires=["torchaudio"])
    index.add("torchaudio", "0.5.0", requires=["torch==1.5.0"])
    index.add("torchaudio", "2.11.0")  # the real one names no torch either
    venv = torchmatrix.python_of("1.5.0", "--with", "speechbrain").parents[1]
    site = venv / "lib/python3.8/site-packages"
    # An older cache may hold the wrong one.
    (site / "torchaudio-0.5.0.dist-info").rename(site / "torchaudio-2.11.0.dist-info")
    torchmatrix.python_of("1.5.0", "--with", "speechbrain")
    assert [path.name for path in site.glob("torchaudio-*")] == ["torchaudio-0.5.0.dist-info"]


def test_each_environment_that_cannot_be_had_says_why(torchmatrix, index):
    index.add_torch("1.5.0", tag="cp38-none-macosx_10_9_x86_64")
    index.add_torch("1.5.1", calls_itself="1.6.0")
    index.add_torch("1.7.0", cuda="11.0")
    index.add("torch", "1.7.1", "raise ImportError('libcudnn.so.8: cannot open')")
    ran = torchmatrix(
        "run", "solov2", "--variant", "fix", "--torch", "1.5.0,1.5.1,1.6.0,1.7.0,1.7.1"
    )
    found = {cell["torch"]: f"{cell['status']}: {cell['reason']}" for cell in ran.cells}
    assert ran.code == 3
    assert found["1.5.0"].startswith("skipped: torch 1.5.0 has no wheel for this platform")
    assert found["1.5.1"].startswith(
        "error: Asked for torch 1.5.1+cu102, but what imports is 1.6.0+cu102"
    )
    assert found["1.6.0"].startswith("error: Could not install torch 1.6.0")
    assert "what imports is 1.7.0+cu110" in found["1.7.0"]
    assert "libcudnn.so.8" in found["1.7.1"]


def test_the_rest_still_run_beside_an_error_column(torchmatrix, oldest_python):
    interpreters = ["--interpreter", sys.executable, "--interpreter", oldest_python]
    ran = torchmatrix("run", "solov2", "--variant", "fix", *interpreters)
    assert (ran.code, ran.statuses("torch")) == (3, {None: "error", OLDEST: "pass"})
    assert "has no torch" in ran.cell(status="error")["reason"]


@pytest.mark.exhaustive
@pytest.mark.parametrize("fault", ["503", "cut", "silent"])
def test_a_failing_index_is_retried_then_reported(torchmatrix, index, fault):
    index.add_torch("1.5.0", ballast=10**6)
    index.add_torch("1.5.1", ballast=10**6)
    patience = {"UV_HTTP_TIMEOUT": 1, "UV_HTTP_RETRIES": 1}
    index.fault = fault
    ran = torchmatrix("run", "solov2", "--torch", "1.5.0", **patience)
    assert (ran.code, {cell["status"] for cell in ran.cells}) == (3, {"error"})
    index.faults_left = 1
    assert torchmatrix("shell", "--torch", "1.5.1", "--", "true", **patience).code == 0


@pytest.mark.exhaustive
def test_a_disk_that_a_script_fills_is_an_error(torchmatrix):
    torchmatrix.case("mine", {"fills": "open('big', 'wb').write(bytes(10**7))", "after": "pass"})
    ran = on_a_small_disk(
        torchmatrix, "size=2m", f"TMPDIR=$SMALL {COMMAND} run mine --torch {OLDEST}"
    )
    assert (ran.code, ran.statuses("variant")) == (3, {"fills": "error", "after": "pass"})
    assert "The disk is full" in ran.stdout


@pytest.mark.exhaustive
def test_a_disk_that_fills_during_an_install_is_an_error_and_gets_its_room_back(torchmatrix, index):
    index.add_torch("1.5.0", modules=1000)
    index.add_torch("1.5.1", modules=100)
    script = f"""
        export TORCHMATRIX_CACHE=$SMALL
        {COMMAND} run solov2 --variant fix --torch 1.5.0
        {COMMAND} shell --torch 1.5.1 -- python -c 'import torch'
    """
    # The disk looks large enough, until it runs out of inodes.
    ran = on_a_small_disk(torchmatrix, "size=3g,nr_inodes=500", script)
    assert ran.cell()["status"] == "error"
    assert "The disk filled up while installing torch 1.5.0" in ran.cell()["reason"]
    assert ran.code == 0, ran.text


@pytest.mark.exhaustive
def test_a_python_that_the_machine_lacks_is_fetched(torchmatrix, index, tmp_path):
    index.add_torch("1.5.0")
    # This fails as an inactive pyenv shim does.
    torchmatrix.write("bin/python3.7", "#!/bin/sh\nexit 127").chmod(0o755)
    bare = {"PATH": torchmatrix.folder / "bin", "PYENV_ROOT": tmp_path, "HOME": tmp_path}
    show = "import sys; print(sys.base_prefix)"
    ran = torchmatrix(
        "shell", "--torch", "1.5.0", "--python", "3.7", "--", "python", "-c", show, **bare
    )
    assert ran.stdout.strip().endswith("fetched-pythons/3.7"), ran.text


@pytest.mark.exhaustive
def test_a_shell_has_the_remedies_and_gives_the_commands_exit_code(torchmatrix):
    ran = torchmatrix(
        "shell", "--torch", AFTER_RELU, "--", "sh", "-c", "echo $GLIBC_TUNABLES; exit 7"
    )
    assert (ran.code, ran.stdout) == (7, "glibc.rtld.execstack=2\n")


def test_a_dependency_never_replaces_torch(torchmatrix, index):
    index.add_torch("1.5.0")
    index.add_torch("2.16.0")
    index.add("modern", "1.0", requires=["torch>=2"])
    index.add("torchvision", "0.2.2", requires=["torch"])  # would fit any torch, and match none
    for package in ("modern", "torchvision"):
        cell = torchmatrix(
            "run", "solov2", "--variant", "fix", "--torch", "1.5.0", "--with", package
        ).cell()
        assert cell["status"] == "skipped"
        assert f"No version of {package} fits torch 1.5.0" in cell["reason"]


@pytest.mark.exhaustive
@pytest.mark.parametrize("own", [None, "glibc.malloc.hugetlb=0"])
def test_a_script_gets_the_users_tunables_and_the_remedy_and_no_more(torchmatrix, own):
    torchmatrix.write("bug.py", "import os; print(os.environ.get('GLIBC_TUNABLES'))")
    ran = torchmatrix("run", "bug.py", "--torch", f"{OLDEST},{AFTER_RELU}", GLIBC_TUNABLES=own)
    with_remedy = ":".join(filter(None, [own, "glibc.rtld.execstack=2"]))
    assert [cell["stdout"].strip() for cell in ran.cells] == [str(own), with_remedy]


@pytest.mark.exhaustive
def test_adding_a_package_to_a_cached_torch_is_not_announced_as_a_download_of_torch(
    torchmatrix, index
):
    index.add_torch("1.5.0")
    index.add("small", "1.0")
    adds = ("--torch", "1.5.0", "--with", "small")
    assert "about 800 MB" in torchmatrix("plan", *adds).stdout
    torchmatrix.python_of("1.5.0")
    said = torchmatrix("plan", *adds).text + torchmatrix("shell", *adds, "--", "true").text
    assert "800 MB" not in said and "torch is cached" in said and "adding packages" in said


@pytest.mark.exhaustive
def test_a_rebuilt_local_wheel_is_installed_again(torchmatrix, index):
    index.add_torch("1.5.0")
    for build in ("1", "2"):
        index.add("mine", "0.1", f"print({build})")
        wheel = torchmatrix.write(
            "mine-0.1-py3-none-any.whl", index.wheels.pop("mine-0.1-py3-none-any.whl")
        )
        ran = torchmatrix(
            "shell", "--torch", "1.5.0", "--with", wheel, "--", "python", "-c", "import mine"
        )
        assert ran.stdout == f"{build}\n", ran.text
