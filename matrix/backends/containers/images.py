"""Looks up, pulls and removes images."""

import contextlib
import functools
import re
import time
import warnings
from typing import Any

import docker
import docker.auth
import docker.errors
from docker.utils import parse_repository_tag

from matrix import cancellation
from matrix.backends.cache import Facts
from matrix.backends.commands import last_words
from matrix.backends.containers.engine import engine, error_in, explanation, follow, podman_version
from matrix.backends.interface import Say
from matrix.errors import MachineFault
from matrix.sizes import show_size

RETRY_PAUSES = (2, 6)
_STALL_SECONDS = 600
_SAY_EVERY_SECONDS = 5
_NO_SUCH_IMAGE = {
    # This one first, since its message may end in "not found".
    r"no matching manifest|no match for platform|no image found in (manifest list|image index)": (
        "It has no build for the engine's processor. "
        "Choose an image that has, or use --backend local."
    ),
    r"manifest unknown|name unknown|manifest for \S+ not found|: not found$": (
        "Check the name and the tag."
    ),
}
_FINAL = {
    r"toomanyrequests": "Sign in with `docker login`, or set `registry` to a mirror.",
    r"denied|unauthorized|no basic auth": "Check the name, or sign in with `docker login`.",
    r"invalid reference": "Check the name and the tag.",
    r"no space left": "Free space on the engine's disk.",
}
"""The failures that trying again cannot mend, each with its remedy."""


class NoSuchImage(MachineFault):
    """The registry answered, and has nothing under that name for this engine."""


def inspect(client: docker.APIClient, reference: str) -> dict[str, Any] | None:
    try:
        return dict(client.inspect_image(reference))
    except docker.errors.NotFound:
        return None


def engine_identity(client: docker.APIClient) -> str:
    info = client.info()
    # Podman makes up a new id for every call.
    own_id = "podman" if podman_version(client) else info.get("ID")
    return f"{own_id} {info.get('DockerRootDir')}"


def facts_of(client: docker.APIClient, reference: str) -> Facts:
    """Returns what the cache notes of an image."""
    image = client.inspect_image(reference)
    # With the containerd store, the image's own size is the compressed one. The list also counts
    # the unpacked layers.
    listed = [each["Size"] for each in client.images() if each["Id"] == image["Id"]]
    size = max([image["Size"], *listed])
    return {
        "image": image["Id"],
        "reference": reference,
        "size": size,
        "engine": engine_identity(client),
    }


def pull(client: docker.APIClient, reference: str, say: Say) -> None:
    credentials, complaint = _credentials_for(reference)
    if complaint:
        say(f"{complaint} Going on without signing in.")
    for pause in (*RETRY_PAUSES, None):
        say(f"pulling {reference}")
        failure = _try_pull(client, reference, credentials, say)
        if failure is None:
            return
        _raise_if_hopeless(reference, failure, complaint, is_last_try=pause is None)
        cancellation.sleep(pause or 0)


def check_registry(client: docker.APIClient, reference: str) -> None:
    """Raises what `pull` would if the registry does not give the image. It fetches no layer."""
    credentials, complaint = _credentials_for(reference)
    for pause in (*RETRY_PAUSES, None):
        try:
            client.inspect_distribution(reference, credentials)
            return
        except docker.errors.APIError as problem:
            failure = explanation(problem)
            _raise_if_hopeless(reference, failure, complaint, is_last_try=pause is None)
            if problem.is_client_error():  # Podman has no such call, so only the pull can tell
                return
        cancellation.sleep(pause or 0)


def size_in_engine(facts: Facts) -> int:
    """Returns what a cached image takes of the budget, which is 0 if this engine lacks it."""
    with contextlib.suppress(MachineFault), engine("looking for an image") as client:
        return int(facts["size"]) if inspect(client, facts["image"]) else 0
    return 0


def remove(facts: Facts) -> bool:
    """Removes a cached image, and tells whether that worked.

    Only our own name for it is removed, so an image that the user has tagged stays.
    """
    with contextlib.suppress(MachineFault), engine("removing an image") as client:
        if not _is_same_engine(engine_identity(client), facts["engine"]):
            return False
        named, ours = inspect(client, facts["reference"]), inspect(client, facts["image"])
        if named and named["Id"] == facts["image"]:
            client.remove_image(facts["reference"])
        elif ours and not ours["RepoTags"]:
            client.remove_image(facts["image"])
        return True
    return False


def _raise_if_hopeless(reference: str, failure: str, complaint: str, *, is_last_try: bool) -> None:
    message = f"Could not pull {reference}: {failure.rstrip('.')}."
    if remedy := _remedy(_FINAL, failure):
        raise MachineFault(f"{message} {remedy} {complaint}".strip())
    if remedy := _remedy(_NO_SUCH_IMAGE, failure):
        raise NoSuchImage(f"{message} {remedy} {complaint}".strip())
    if is_last_try:
        raise MachineFault(f"{message} Check the engine's network, or set `registry` to a mirror.")


def _remedy(remedies: dict[str, str], failure: str) -> str | None:
    for pattern, remedy in remedies.items():
        if re.search(pattern, failure.lower()):
            return remedy
    return None


def _credentials_for(reference: str) -> tuple[dict[str, str], str]:
    """Returns the user's credentials, and a complaint if their credential helper is broken.

    That is no error, since a public image needs none.
    """
    registry, _ = docker.auth.resolve_repository_name(parse_repository_tag(reference)[0])
    try:
        with warnings.catch_warnings(action="ignore"):
            return dict(docker.auth.load_config().resolve_authconfig(registry) or {}), ""
    except Exception as problem:
        # The SDK passes on whatever running the helper, or reading its answer, raises.
        cause = last_words(str(problem), 200)
        remedy = "Mend credsStore or credHelpers in its config.json."
        return {}, f"Docker's credential helper failed ({cause}). {remedy}"


def _try_pull(
    client: docker.APIClient, reference: str, credentials: dict[str, str], say: Say
) -> str | None:
    """Pulls once, and returns the failure if there is one.

    It reads the stream itself, since `images.pull` drops its errors, and then returns any older
    image of that name.
    """
    repository, tag = parse_repository_tag(reference)
    fetched: dict[str, int] = {}
    said = time.monotonic()
    start = functools.partial(
        client.pull, repository, tag or "latest", stream=True, decode=True, auth_config=credentials
    )
    try:
        for event in follow(start, _STALL_SECONDS):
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


def _is_same_engine(identity: str, recorded: str) -> bool:
    """Also accepts the entries of earlier releases, which hold one of Podman's made-up ids."""
    own_id, _, folder = identity.partition(" ")
    return identity == recorded or (own_id == "podman" and recorded.endswith(f" {folder}"))
