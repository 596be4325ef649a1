"""What earlier builds and runs have left is not copied, and nothing else is taken for that."""

import pytest

LISTS = "import glob; print(*glob.glob('**', recursive=True))"


def copied(torchmatrix, no_torch):
    torchmatrix.write("lists.py", LISTS)
    return set(torchmatrix("run", "--project", ".", "lists.py", *no_torch).cell()["stdout"].split())


def test_only_a_builds_own_output_is_left_out(torchmatrix, no_torch):
    own = {
        "src/mylib/build/__init__.py",
        "src/mylib/build/lib.py",
        "tools/build/lib/a.py",
        "ops/build/make.py",
    }
    stale = {
        "build/lib/mylib/old.py",
        "build/CMakeCache.txt",
        "ops/build/temp.linux-x86_64-3.8/a.o",
    }
    torchmatrix.write_all(dict.fromkeys([*own, *stale, "setup.cfg", "ops/setup.py"], ""))
    assert copied(torchmatrix, no_torch) & (own | stale) == own


@pytest.mark.exhaustive
def test_the_reports_folder_is_there_only_if_it_holds_something_of_the_users(torchmatrix, no_torch):
    assert copied(torchmatrix, no_torch) == copied(torchmatrix, no_torch) == {"lists.py"}
    torchmatrix.write("reports/figure.txt", "")
    assert copied(torchmatrix, no_torch) == {"lists.py", "reports", "reports/figure.txt"}
