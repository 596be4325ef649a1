"""A program that installs conda packages into a folder."""

import argparse
import asyncio
import os
import sys
import tempfile
from pathlib import Path

import rattler

_OLDEST_IMAGE = {"__glibc": "2.17", "__linux": "3.10", "__unix": "0"}


async def fetch(
    channel: str, prefix: Path, specs: list[str], platform: str | None, destination: str | None
) -> None:
    """Installs the packages.

    `platform` and `destination` are for a folder that goes into an image.
    """
    subdir = rattler.Subdir(platform) if platform else rattler.Subdir.current()
    oldest_image = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in _OLDEST_IMAGE.items()
    ]
    prefix.mkdir()
    with tempfile.TemporaryDirectory(dir=prefix) as downloads:
        client = rattler.Client([rattler.networking.RetryMiddleware(3)], timeout=120)
        records = await rattler.solve(
            [channel],
            specs,
            gateway=rattler.Gateway(cache_dir=Path(downloads), client=client),
            platforms=[subdir, "noarch"],
            virtual_packages=oldest_image if platform else rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            prefix,
            cache_dir=Path(downloads),
            platform=subdir,
            client=client,
            show_progress=False,
            alternative_target_prefix=destination,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--platform")
    parser.add_argument("--for", dest="destination")
    parser.add_argument("channel")
    parser.add_argument("prefix", type=Path)
    parser.add_argument("specs", nargs="+")
    try:
        asyncio.run(fetch(**vars(parser.parse_args())))
    except Exception as problem:
        print(problem, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)  # rattler's threads can crash an interpreter that is shutting down
