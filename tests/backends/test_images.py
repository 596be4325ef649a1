"""Answers of engines that cannot be started here."""

from unittest.mock import Mock

from matrix.backends.containers.images import facts_of


def test_with_the_containerd_store_an_image_counts_as_packed_and_unpacked():
    client = Mock(**{"info.return_value": {}, "version.return_value": {}})
    client.inspect_image.return_value = {"Id": "sha256:a", "Size": 64_275_937}  # as in moby/moby#53398
    client.images.return_value = [{"Id": "sha256:b", "Size": 10**10}, {"Id": "sha256:a", "Size": 258_541_025}]
    assert facts_of(client, "nginx")["size"] == 258_541_025
