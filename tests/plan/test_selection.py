import os

import pytest


def builds(ran):
    return list(dict.fromkeys((cell["torch"], cell["cuda"]) for cell in ran.json["cells"]))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--torch", "v1.10"], [("1.10.2", "10.2")]),
        (["--torch", "1.10.0+cu113"], [("1.10.0", "11.3")]),
        (["--torch", "1.10, 1.4, 1.9"], [("1.4.0", "10.1"), ("1.9.1", "10.2"), ("1.10.2", "10.2")]),
        (["--torch", ">= 1.12, < 2"], [("1.12.1", "10.2"), ("1.13.1", "11.7")]),
        (["--torch", "torch==2.1", "--cuda", "cpu"], [("2.1.2", None)]),
        (["--torch", "1.13", "--cuda", "all"], [("1.13.1", "11.6"), ("1.13.1", "11.7")]),
        (["--torch", "1.11", "--cuda", "11.3,cu115"], [("1.11.0", "11.3"), ("1.11.0", "11.5")]),
    ],
)
def test_versions_as_people_type_them(torchmatrix, arguments, expected):
    assert builds(torchmatrix("plan", "--json", *arguments)) == expected


def test_a_release_without_the_build_is_skipped(torchmatrix):
    ran = torchmatrix("plan", "solov2", "--json", "--torch", "1.4,1.10", "--cuda", "11.3")
    statuses = {(cell["torch"], cell["status"]) for cell in ran.json["cells"]}
    assert statuses == {("1.4.0", "skipped"), ("1.10.2", None)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(torchmatrix, encoding):
    torchmatrix.write(
        "torchmatrix.toml", '[profiles.mine]\r\ntorch = ["1.10.0"]\r\n'.encode(encoding)
    )
    torchmatrix.write("mine/case.toml", 'title = "é"\r\n[variants.a]\r\n'.encode(encoding))
    torchmatrix.write("mine/repro.py", "print(1)\r\n".encode(encoding))
    ran = torchmatrix("plan", "mine", "--json", "--profile", "mine")
    assert builds(ran) == [("1.10.0", "10.2")]


@pytest.mark.exhaustive
@pytest.mark.slow
def test_the_profiles(torchmatrix, index):
    index.add_torch("2.16.0")
    quick = builds(torchmatrix("plan", "--json", "--profile", "quick"))
    full = builds(torchmatrix("plan", "--json", "--profile", "full"))
    nightly = builds(torchmatrix("plan", "--json", "--profile", "nightly"))
    releases = [torch for torch, _ in quick]
    assert releases == ["1.4.0", "1.5.1", "1.9.1", "1.10.0", "1.13.1", "2.0.1", "2.16.0"]
    assert len(full) == 27
    as_reported = {("1.11.0", "11.3"), ("1.10.0", "11.3"), ("1.8.0", "10.1"), ("1.8.0", "11.1")}
    assert set(nightly) >= {*full, *as_reported}
    assert len(builds(torchmatrix("plan", "--json", "--torch", "all"))) == 47


@pytest.mark.slow
def test_latest_is_looked_up_once_a_day_and_remembered_offline(torchmatrix, index, tmp_path):
    for version in ("2.16.0", "2.16.1", "2.17.0", "2.18.0rc1"):
        index.add_torch(version)
    assert builds(torchmatrix("plan", "--json", "--torch", "latest")) == [("2.17.0", None)]
    index.requests.clear()
    in_a_range = torchmatrix("plan", "--json", "--torch", ">=2.16")
    assert builds(in_a_range) == [("2.16.1", None), ("2.17.0", None)]
    assert not index.requests
    os.utime(tmp_path / "cache" / "latest-torch.json", (0, 0))
    index.fault = "503"
    offline = torchmatrix("plan", "--json", "--torch", "latest")
    assert builds(offline) == [("2.17.0", None)]
    assert "last known" in offline.stderr


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_release_newer_than_the_catalog_opens(torchmatrix, index):
    index.add_torch("2.17.0", cuda="13.5")
    ran = torchmatrix(
        "shell", "--torch", "latest", "--", "python", "-c", "import torch; print(torch.__version__)"
    )
    assert ran.stdout == "2.17.0\n"


def test_the_download_is_announced_with_the_smaller_choice(torchmatrix, index):
    ran = torchmatrix("plan", "--torch", "1.4,1.5")
    assert "2 of 2 environments, about 1.6 GB" in ran.stdout
    assert "--cuda cpu" in ran.stdout
    assert not index.requests
