"""How a project's working tree stands in for its wheel."""

import hashlib

from matrix.worker.build_project import WheelLayout


def layout(wheel, tree, mounted=()):
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in tree.items()}
    return WheelLayout(wheel, digests, list(mounted))


def test_a_package_is_imported_from_the_tree_with_what_the_build_added():
    wheel = {"lib/__init__.py": b"a", "lib/_C.so": b"binary", "lib/version.py": b"1.0"}
    found = layout(wheel, {"src/lib/__init__.py": b"a", "src/lib/version.py": b"unknown"})
    assert (found.roots, found.packages, found.copies_code) == (["src/"], ["lib"], False)
    assert found.made == {"tree/src/lib/_C.so": b"binary", "tree/src/lib/version.py": b"1.0"}


def test_a_package_that_the_build_renames_is_a_copy():
    found = layout({"lib/core.py": b"a"}, {"source/core.py": b"a"})
    assert (found.roots, list(found.made)) == ([], ["site/lib/core.py"])
    assert (found.copied, found.copies_code) == ({"source/core.py"}, True)


def test_equal_files_prove_a_folder_only_if_all_of_them_are_shipped():
    wheel = {"lib/__init__.py": b"", "lib/nn/__init__.py": b""}
    assert layout(wheel, wheel).roots == [""]
    assert layout(wheel, {**wheel, "other/__init__.py": b""}).roots == []


def test_mounted_data_is_not_copied_but_a_binary_there_is():
    wheel = {"lib/a.py": b"a", "lib/data/big.bin": b"big", "lib/data/_C.so": b"binary"}
    found = layout(wheel, {"lib/a.py": b"a"}, mounted=["lib/data"])
    assert list(found.made) == ["tree/lib/data/_C.so"]


def test_commands_come_from_entry_points_and_from_scripts():
    wheel = {
        "lib-1.dist-info/entry_points.txt": b"[console_scripts]\nTrain = lib.cli : main [extra]",
        "lib-1.data/scripts/tool": b"#!python\npass",
    }
    made = layout(wheel, {}).made
    assert made["bin/Train"].endswith(b"sys.exit(sys.modules['lib.cli'].main())\n")
    assert made["bin/tool"] == b"#!/usr/bin/env python3\npass"


def test_other_entry_points_give_no_command():
    name = "lib-1.dist-info/entry_points.txt"
    assert list(layout({name: b"[pytest11]\nlib = lib.plugin"}, {}).made) == [f"site/{name}"]
