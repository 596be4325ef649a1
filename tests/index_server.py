"""A package index on loopback.

Its wheels are stand-ins, for testing how environments are built, cached and evicted. No cell's
result comes from one: the tests look only at what was installed, or expect `error` or `skipped`.
"""

import contextlib
import http.server
import io
import tarfile
import threading
import time
import zipfile


class Index:
    def __init__(self):
        self.wheels = {}
        self.requests = []
        self.uploaded = {}
        self.fault = None  # "503", "silent" or "cut"
        self.faults_left = float("inf")
        self.url = ""

    def add(
        self,
        name,
        version,
        source="",
        *,
        tag="py3-none-any",
        requires=(),
        ballast=0,
        modules=0,
        day="2020-01-01",
    ):
        info = f"{name}-{version}.dist-info"
        metadata = [
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}",
            *(f"Requires-Dist: {r}" for r in requires),
        ]
        files = {
            f"{name}/__init__.py": source,
            f"{name}/ballast": version.ljust(ballast)[:ballast],  # uv stores equal files once
            **{f"{name}/module{number}.py": "" for number in range(modules)},
            f"{info}/METADATA": "\n".join(metadata) + "\n",
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        }
        files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as wheel:
            for path, text in files.items():
                wheel.writestr(path, text)
        self.wheels[f"{name}-{version}-{tag}.whl"] = data.getvalue()
        self.uploaded[f"{name}-{version}-{tag}.whl"] = day

    def add_source(self, name, version, setup):
        """A source distribution whose build runs that code, and needs no tool."""
        files = {
            "PKG-INFO": f"Metadata-Version: 2.2\nName: {name}\nVersion: {version}\n",
            "pyproject.toml": (
                '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
            ),
            "backend.py": setup,
        }
        data = io.BytesIO()
        with tarfile.open(fileobj=data, mode="w:gz") as archive:
            for path, text in files.items():
                member = tarfile.TarInfo(f"{name}-{version}/{path}")
                member.size = len(text)
                archive.addfile(member, io.BytesIO(text.encode()))
        self.wheels[f"{name}-{version}.tar.gz"] = data.getvalue()
        self.uploaded[f"{name}-{version}.tar.gz"] = "2020-01-01"

    def add_torch(self, version, cuda="10.2", calls_itself=None, **options):
        source = f"__version__ = {calls_itself or version!r}\nclass version: cuda = {cuda!r}\n"
        padding = "#" * 1024  # uv shares only files of this size between wheels
        self.add("torch", version, source + padding, **options)

    def downloads(self, name):
        return [path for path in self.requests if f"/{name}-" in path]


def _link(file, day):
    uploaded = f' data-upload-time="{day}T12:00:00Z"' if day else ""
    return f'<a href="/files/{file}"{uploaded}>{file}</a>'


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        index = self.server.index
        index.requests.append(self.path)
        name = self.path.strip("/").rpartition("/")[2].replace("%2B", "+")
        fault = index.fault if index.faults_left > 0 and name.startswith("torch") else None
        if fault == "cut" and name not in index.wheels:
            fault = None
        index.faults_left -= bool(fault)
        if fault == "silent":
            time.sleep(3)
            return
        links = "".join(
            _link(file, day) for file, day in index.uploaded.items() if file.startswith(f"{name}-")
        )
        body = index.wheels.get(name) or links.encode()
        self.send_response(503 if fault == "503" else 200 if body else 404)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def do_HEAD(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve_index():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        index = server.index = Index()
        index.url = f"http://127.0.0.1:{server.server_port}/simple"
        index.add("numpy", "1.24.4")
        index.add("setuptools", "59.5.0")
        threading.Thread(
            target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True
        ).start()
        try:
            yield index
        finally:
            server.shutdown()
