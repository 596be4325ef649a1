"""Answers of engines that cannot be started here."""

from unittest.mock import Mock

import pytest

from matrix.backends.cache import Cache, Disk
from matrix.backends.containers.images import facts_of
from matrix.errors import MachineFault


def test_with_the_containerd_store_an_image_counts_as_packed_and_unpacked():
    client = Mock(**{"info.return_value": {}, "version.return_value": {}})
    # The sizes are those of moby/moby#53398.
    client.inspect_image.return_value = {"Id": "sha256:a", "Size": 64_275_937}
    client.images.return_value = [
        {"Id": "sha256:b", "Size": 10**10},
        {"Id": "sha256:a", "Size": 258_541_025},
    ]
    assert facts_of(client, "nginx")["size"] == 258_541_025


def test_evicting_a_venv_is_not_taken_to_free_the_engines_disk(tmp_path):
    def fill(folder):
        (folder / "ballast").write_bytes(bytes(10**7))
        return {}

    cache = Cache(tmp_path, 10**9, Mock())
    with cache.lease("venv", 10**7, fill, lambda _: True, print):
        pass
    full = Disk("the engine's disk", lambda: 10**6, holds_images=True)
    with (
        pytest.raises(MachineFault, match="Too little room"),
        cache.lease("image", 8 * 10**6, fill, bool, print, full),
    ):
        pass
    assert [entry.key for entry in cache.entries()] == ["venv"]


def test_a_disk_that_is_too_full_for_the_check_still_gets_room(tmp_path):
    def fill(folder):
        (folder / "ballast").write_bytes(bytes(10**6))
        return {"whole": True}

    def check():
        raise MachineFault("The disk filled up while installing torch 1.5.0.")

    cache = Cache(tmp_path, 15 * 10**5, Mock())
    for key in ("old", "new"):
        with cache.lease(key, 10**6, fill, bool, print, check=check):
            pass
    assert [entry.key for entry in cache.entries()] == ["new"]
