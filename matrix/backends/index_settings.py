"""The user's index, proxy and certificate settings, as variables for uv.

uv runs with `--no-config` and sees only these, because the same files also hold constraints, overrides
and cut-off dates that would change what gets installed.
"""

import configparser
import os
import re
from pathlib import Path
from typing import Any

from matrix.files import read_text, read_toml

_INDEXES = (
    "UV_DEFAULT_INDEX",
    "UV_INDEX_URL",
    "UV_INDEX",
    "UV_EXTRA_INDEX_URL",
    "UV_FIND_LINKS",
    "UV_NO_INDEX",
)
_PASSED_ON = re.compile(
    r"UV_(INDEX.*|DEFAULT_INDEX|EXTRA_INDEX_URL|FIND_LINKS|NO_INDEX|OFFLINE|HTTP_.*|CONCURRENT_.*"
    r"|SYSTEM_CERTS|NATIVE_TLS|INSECURE_HOST|KEYRING_PROVIDER)|SSL_CERT_(FILE|DIR)|SSL_CLIENT_CERT"
    r"|(HTTPS?|ALL|NO)_PROXY|(https?|all|no)_proxy"
)
_FROM_KEY = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "no-index": "UV_NO_INDEX",
    "index-strategy": "UV_INDEX_STRATEGY",
    "keyring-provider": "UV_KEYRING_PROVIDER",
    "allow-insecure-host": "UV_INSECURE_HOST",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
    "http-proxy": "HTTP_PROXY",
    "https-proxy": "HTTPS_PROXY",
    "no-proxy": "NO_PROXY",
}


def index_settings() -> dict[str, str]:
    """uv's variables win over its files, and those over pip's. Indexes come from uv or pip, never both."""
    from_uv = _uv_files() | {name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)}
    if "UV_INDEX_URL" in os.environ and "UV_DEFAULT_INDEX" not in os.environ:
        from_uv.pop("UV_DEFAULT_INDEX", None)
    from_pip = _pip_settings()
    if from_uv.keys() & set(_INDEXES):
        from_pip = {name: value for name, value in from_pip.items() if name not in _INDEXES}
    elif "UV_EXTRA_INDEX_URL" in from_pip:
        from_pip["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # as pip treats them
    has_system_store = Path("/etc/ssl/certs").is_dir()
    return ({"UV_SYSTEM_CERTS": "1"} if has_system_store else {}) | from_pip | from_uv


def _config_files(name: str, *others: Path | str) -> list[Path]:
    """The weakest first."""
    system = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    user = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    files = [*(Path(folder, name) for folder in system), *map(Path, others), Path(user, name)]
    return [file for file in files if os.access(file, os.R_OK)]


def _uv_files() -> dict[str, str]:
    chosen = os.environ.get("UV_CONFIG_FILE")
    files = [Path(chosen)] if chosen else _config_files("uv/uv.toml", "/etc/uv/uv.toml")
    settings: dict[str, Any] = {}
    for file in [] if os.environ.get("UV_NO_CONFIG") else files:
        table = read_toml(file)
        settings |= table | table.get("pip", {})
    variables = _as_variables(settings)
    for index in settings.get("index", []):
        url = f"{index['name']}={index['url']}" if "name" in index else index["url"]
        if index.get("default"):
            variables["UV_DEFAULT_INDEX"] = url
        elif not index.get("explicit"):
            variables["UV_INDEX"] = f"{variables.get('UV_INDEX', '')} {url}".strip()
    return variables


def _pip_settings() -> dict[str, str]:
    files = _config_files("pip/pip.conf", "/etc/pip.conf", Path.home() / ".pip" / "pip.conf")
    if chosen := os.environ.get("PIP_CONFIG_FILE"):
        files = [] if chosen == os.devnull else [*files, Path(chosen)]
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for file in filter(Path.is_file, files):
        parser = configparser.RawConfigParser(strict=False)
        try:
            parser.read_string(read_text(file))
        except configparser.Error:
            continue  # pip itself cannot use it either
        for section in filter(parser.has_section, sections):
            sections[section] |= {key.replace("_", "-"): value.strip() for key, value in parser.items(section)}
    settings = sections["global"] | sections["install"]  # whichever file each is in
    for name, value in os.environ.items():
        if name.startswith("PIP_") and value:
            settings[name.removeprefix("PIP_").lower().replace("_", "-")] = value
    # pip passes over a folder that is missing, where uv would stop.
    lists = {key: settings[key].split() for key in settings.keys() & {"find-links", "extra-index-url"}}
    lists = {key: list(filter(_may_exist, urls)) for key, urls in lists.items()}
    lists["trusted-host"] = settings.get("trusted-host", "").split()
    return _as_variables(settings | lists)


def _may_exist(url: str) -> bool:
    return url.startswith("http") or Path(url.removeprefix("file://")).exists()


def _as_variables(settings: dict[str, Any]) -> dict[str, str]:
    variables = {}
    for key, name in _FROM_KEY.items():
        value = settings.get(key)
        if value and str(value).lower() not in ("false", "no", "off", "0"):
            separator = "," if name in ("UV_FIND_LINKS", "NO_PROXY") else " "
            variables[name] = separator.join(value) if isinstance(value, list) else str(value)
    return variables
