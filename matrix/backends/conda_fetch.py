"""A program that installs conda packages into a folder."""

import argparse
import asyncio
import os
import sys
import tempfile
from pathlib import Path

import rattler


async def fetch(channel: str, prefix: Path, specs: list[str]) -> None:
    prefix.mkdir()
    with tempfile.TemporaryDirectory(dir=prefix) as downloads:
        client = rattler.Client([rattler.networking.RetryMiddleware(3)], timeout=120)
        records = await rattler.solve(
            [channel],
            specs,
            gateway=rattler.Gateway(cache_dir=Path(downloads), client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=Path(downloads), client=client, show_progress=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("channel")
    parser.add_argument("prefix", type=Path)
    parser.add_argument("specs", nargs="+")
    try:
        asyncio.run(fetch(**vars(parser.parse_args())))
    except Exception as problem:
        print(problem, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)  # rattler's threads can crash an interpreter that is shutting down
