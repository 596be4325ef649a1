"""Looks up, pulls and removes images."""

import contextlib
import re
import time
from typing import Any

import docker
import docker.errors
from docker.utils import parse_repository_tag

from matrix import cancellation
from matrix.backends.cache import Facts
from matrix.backends.containers.engine import engine, error_in, explanation, follow
from matrix.backends.interface import Say
from matrix.errors import MachineFault
from matrix.sizes import show_size

RETRY_PAUSES = (2, 6)
_STALL_SECONDS = 600
_SAY_EVERY_SECONDS = 5
_FINAL = {
    r"manifest unknown|not found|name unknown|invalid reference": "Check the name and the tag.",
    r"toomanyrequests": "Sign in with `docker login`, or set `registry` to a mirror.",
    r"denied|unauthorized|no basic auth": "Check the name, or sign in with `docker login`.",
    r"no matching manifest": "It has no build for the engine's platform.",
    r"no space left": "Free space on the engine's disk.",
}
"""What trying again cannot mend, with the remedy."""


def inspect(client: docker.APIClient, reference: str) -> dict[str, Any] | None:
    try:
        return dict(client.inspect_image(reference))
    except docker.errors.NotFound:
        return None


def engine_identity(client: docker.APIClient) -> str:
    info = client.info()
    return f"{info.get('ID')} {info.get('DockerRootDir')}"


def facts_of(client: docker.APIClient, reference: str) -> Facts:
    image = client.inspect_image(reference)
    return {"image": image["Id"], "reference": reference, "size": image["Size"], "engine": engine_identity(client)}


def pull(client: docker.APIClient, reference: str, say: Say) -> None:
    for pause in (*RETRY_PAUSES, None):
        say(f"pulling {reference}")
        if (failure := _try_pull(client, reference, say)) is None:
            return
        remedy = next((remedy for pattern, remedy in _FINAL.items() if re.search(pattern, failure.lower())), None)
        if remedy or pause is None:
            remedy = remedy or "Check the engine's network, or set `registry` to a mirror."
            raise MachineFault(f"Could not pull {reference}: {failure.rstrip('.')}. {remedy}")
        cancellation.sleep(pause)


def _try_pull(client: docker.APIClient, reference: str, say: Say) -> str | None:
    """Reads the stream itself: `images.pull` drops its errors, and then returns any older image of that name."""
    repository, tag = parse_repository_tag(reference)
    fetched: dict[str, int] = {}
    said = time.monotonic()
    try:
        for event in follow(lambda: client.pull(repository, tag or "latest", stream=True, decode=True), _STALL_SECONDS):
            if failure := error_in(event):
                return failure
            if event.get("status") == "Downloading":
                fetched[event["id"]] = event.get("progressDetail", {}).get("current", 0)
            if time.monotonic() > said + _SAY_EVERY_SECONDS:
                say(f"pulling {reference}: {show_size(sum(fetched.values()))} so far")
                said = time.monotonic()
    except docker.errors.APIError as problem:
        return explanation(problem)
    return None if inspect(client, reference) else "the pull ended early"


def size_in_engine(facts: Facts) -> int:
    """What a cached image takes of the budget: nothing while its engine is not the one in use."""
    with contextlib.suppress(MachineFault), engine("looking for an image") as client:
        return int(facts["size"]) if inspect(client, facts["image"]) else 0
    return 0


def remove(facts: Facts) -> bool:
    """Whether it is gone. Only our own name for it is removed, so an image that the user has tagged stays."""
    with contextlib.suppress(MachineFault), engine("removing an image") as client:
        if engine_identity(client) != facts["engine"]:
            return False
        named, ours = inspect(client, facts["reference"]), inspect(client, facts["image"])
        if named and named["Id"] == facts["image"]:
            client.remove_image(facts["reference"])
        elif ours and not ours["RepoTags"]:
            client.remove_image(facts["image"])
        return True
    return False
