"""Builds an environment's image from docker/Dockerfile."""

import contextlib
import io
import json
import re
import shlex
import ssl
import tarfile
import tempfile
from pathlib import Path
from typing import IO, Any

import docker
import docker.errors

from matrix import cancellation
from matrix.backends.cache import Cache
from matrix.backends.containers.engine import error_in, follow, open_network, owner_of
from matrix.backends.containers.images import RETRY_PAUSES
from matrix.backends.index import INSTALL_SECONDS, index_settings
from matrix.backends.installer import DRY_RUN, InstallResult, install
from matrix.backends.interface import Say
from matrix.backends.pythons import fetch_from_conda
from matrix.errors import MachineFault
from matrix.files import bundled
from matrix.plan.environment import Environment
from matrix.settings import Settings
from matrix.targets.requirements import local_path, with_local_path

BASE_LABEL = "torchmatrix.base"
_TRANSIENT = re.compile(r"Failed to (?:fetch|download(?! and build))|Request failed|timed out")
_MAY_BE_SECRET = re.compile(r"\S@|PASSWORD|CLIENT_CERT|https?://\S*(?:\?|[\w-]{20})")
_SHOWN = re.compile(r"Step \d+/\d+|Downloading \w|Prepared|Installed|Bytecode")
_CONDA_PLATFORMS = {"amd64": "linux-64", "arm64": "linux-aarch64"}
_FOLDER_LISTS = {"UV_FIND_LINKS": ",", "UV_EXTRA_INDEX_URL": " ", "UV_INDEX": " "}


def dockerfile() -> str:
    return (bundled("docker") / "Dockerfile").read_text()


def build_image(
    client: docker.APIClient,
    environment: Environment,
    settings: Settings,
    cache: Cache,
    tag: str,
    say: Say,
    *,
    dry_run: bool = False,
) -> None:
    """Builds the image under that tag.

    A dry run only resolves the packages. It too runs in the engine, whose network and platform
    count.
    """
    base = client.inspect_image(settings.base)
    owner = owner_of(cache.root)  # marks the stages that are ours to prune
    cache.pythons.mkdir(exist_ok=True)

    def attempt(version: str, arguments: list[str]) -> InstallResult:
        python = _python_for_image(
            version, base["Architecture"], cache.pythons, settings.conda_channel, say
        )
        variables = _reachable_settings()
        everything = " ".join([*variables, *variables.values(), *arguments])
        on_loopback = re.search(r"//(?:[^/]*@)?(?:localhost|127\.)", everything)
        options: dict[str, Any] = {
            "tag": tag,
            "target": "without-settings" if _MAY_BE_SECRET.search(everything) else "install",
            "buildargs": {"BASE": settings.base, "OWNER": owner},
            "labels": {BASE_LABEL: base["Id"]},
            "network_mode": "host" if on_loopback else open_network(client),
        }
        if DRY_RUN in arguments:
            options |= {"tag": None, "target": "install"}  # with no tag, it is pruned below
        with tempfile.TemporaryFile(dir=cache.pythons) as context:
            _write_context(context, python, variables, arguments, environment.left_out)
            outcome = _build_with_retries(client, context, options, say)
        if not outcome.succeeded and not re.search(r"(?m)^error:", outcome.log):
            cause = outcome.log[-400:].strip()
            raise MachineFault(
                f"Could not build on {settings.base}, which must have glibc and /bin/sh: {cause}"
            )
        return outcome

    _forget_credentials(client)
    try:
        install(environment, settings.torch_index, cache.installer, attempt, dry_run=dry_run)
    finally:
        with contextlib.suppress(docker.errors.APIError, OSError):
            client.prune_images({"dangling": True, "label": f"torchmatrix.stage={owner}"})


def _build_with_retries(
    client: docker.APIClient, context: IO[bytes], options: dict[str, Any], say: Say
) -> InstallResult:
    outcome = _try_build(client, context, options, say)
    for pause in RETRY_PAUSES:
        if not outcome.succeeded and _TRANSIENT.search(outcome.log):
            cancellation.sleep(pause)
            outcome = _try_build(client, context, options, say)
    return outcome


def _forget_credentials(client: docker.APIClient) -> None:
    """Keeps the SDK from running every credential helper, broken or not.

    The base image is already there.
    """
    with tempfile.NamedTemporaryFile("w") as config:
        # With no entry at all, the SDK reads the user's file again.
        json.dump({"auths": {"none.invalid": {}}}, config)
        config.flush()
        client.reload_config(config.name)


def _try_build(
    client: docker.APIClient, context: IO[bytes], options: dict[str, Any], say: Say
) -> InstallResult:
    context.seek(0)
    log = ""

    def start() -> Any:
        return client.build(
            fileobj=context, custom_context=True, rm=True, forcerm=True, decode=True, **options
        )

    for event in follow(start, INSTALL_SECONDS):
        text = re.sub(r"\x1b\[[\d;]*m", "", event.get("stream", ""))
        log += text
        if failure := error_in(event):
            if not failure.startswith("The command"):  # which only repeats the step that failed
                log += f"\n{failure}"
            return InstallResult(False, log)
        for line in filter(_SHOWN.match, map(str.strip, text.splitlines())):
            say(f"building: {line[:60]}")
    return InstallResult(True, log)


def _python_for_image(version: str, architecture: str, store: Path, channel: str, say: Say) -> Path:
    platform = _CONDA_PLATFORMS.get(architecture, f"linux-{architecture}")
    prefix = store / f"{version}-image-{platform}"
    if not (prefix / "ready").exists():
        say(f"fetching Python {version}")
        options = ["--platform", platform, "--for", "/opt/python"]
        fetch_from_conda([f"python={version}", "uv"], prefix, channel, *options)
        (prefix / "ready").touch()
    return prefix


def _reachable_settings() -> dict[str, str]:
    """Returns the index settings, without those that name a folder of this machine."""
    variables = index_settings()
    variables.pop("SSL_CERT_DIR", None)
    variables.pop("UV_NO_INDEX", None)
    for name, separator in _FOLDER_LISTS.items():
        listed = variables.pop(name, "").split(separator)
        urls = [url for url in listed if re.search("https?://", url)]
        if urls:
            variables[name] = separator.join(urls)
    return variables


def _write_context(
    context: IO[bytes],
    python: Path,
    variables: dict[str, str],
    arguments: list[str],
    left_out: tuple[str, ...],
) -> None:
    """Writes the build's context as a tar file, with the Python and any local packages."""
    files = {"Dockerfile": dockerfile().encode(), "install/excludes": "\n".join(left_out).encode()}
    variables = {"SSL_CERT_FILE": ssl.get_default_verify_paths().cafile or "", **variables}
    for name in variables.keys() & {"SSL_CERT_FILE", "SSL_CLIENT_CERT"}:
        if Path(variables[name]).is_file():
            files[f"install/{name}"] = Path(variables[name]).read_bytes()
            variables[name] = f"/install/{name}"
        else:
            variables[name] = "/opt/python/ssl/cacert.pem"
    local: dict[Path, str] = {}
    for index, argument in enumerate(arguments):
        if path := local_path(argument):
            name = local.setdefault(path.resolve(), f"install/{index}/{path.name}")
            arguments[index] = with_local_path(argument, Path("/", name))
    exports = [f"export {name}={shlex.quote(value)}\n" for name, value in variables.items()]
    files["install/variables"] = "".join(exports).encode()
    files["install/arguments"] = shlex.join(arguments).encode()
    with tarfile.open(fileobj=context, mode="w") as archive:
        archive.add(python, "python", filter=_readable_by_all)
        for path, name in local.items():
            if path.exists():  # else uv says that it is missing
                archive.add(path, name)
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))


def _readable_by_all(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
