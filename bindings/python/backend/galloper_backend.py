"""What pip builds the package with (PEP 517).

The package reaches the library through ctypes, so one wheel serves every version of Python.
meson-python would tie the wheel to the interpreter that built it.

usage: galloper_backend.py PREFIX PLATFORM FOLDER     packs a wheel from an install in PREFIX
"""

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import time
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD_FILE = (ROOT / "meson.build").read_text("utf-8")
VERSION = re.findall(r"\bversion: '(.*)'", BUILD_FILE)[0]
OLDEST_MESON = re.findall(r"meson_version: '>= (.*)'", BUILD_FILE)[0]
NAME = f"galloper-{VERSION}"

# Where an install has the library, and the name that the package loads it by.
LIBRARIES = {
    "lib/libgalloper.so.1": "libgalloper.so",
    "lib/libgalloper.1.dylib": "libgalloper.so",
    "bin/galloper.dll": "galloper.dll",
}


def environment_for_meson() -> dict[str, str] | None:
    """One in which a recent enough Meson runs. pip's own hides the system's modules from it."""
    unhidden = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    for environment in (dict(os.environ), unhidden) if shutil.which("meson") else ():
        said = subprocess.run(["meson", "--version"], env=environment, capture_output=True).stdout
        if list(map(int, re.findall(rb"\d+", said))) >= list(map(int, OLDEST_MESON.split("."))):
            return environment
    return None


def metadata() -> bytes:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = [
        "Metadata-Version: 2.2",
        f"Name: {project['name']}",
        f"Version: {VERSION}",
        f"Summary: {project['description']}",
        f"Requires-Python: {project['requires-python']}",
        *(f"Classifier: {classifier}" for classifier in project["classifiers"]),
        "Description-Content-Type: text/markdown",
        "",
        (ROOT / project["readme"]).read_text("utf-8"),
    ]
    return "\n".join(lines).encode()


def declarations() -> dict[str, bytes]:
    """The package's low level, which is made from api.json."""
    names = ["_enums.py", "_native.py"]
    with tempfile.TemporaryDirectory() as folder:
        declare = [sys.executable, "-B", str(ROOT / "bindings/declare")]
        subprocess.run([*declare, folder, *names], check=True)
        return {f"galloper/{name}": Path(folder, name).read_bytes() for name in names}


def pack(prefix: Path, platform: str, folder: Path) -> str:
    source, data = ROOT / "bindings/python", prefix / "share"
    paths = {
        path.relative_to(base).as_posix(): path
        for base, patterns in [
            (source, ["galloper/*.py", "galloper/py.typed"]),
            (data, ["galloper/scenarios/*", "galloper/licences/*"]),
        ]
        for pattern in patterns
        for path in sorted(base.glob(pattern))
    }
    library = next(place for place in LIBRARIES if (prefix / place).exists())
    paths[f"galloper/{LIBRARIES[library]}"] = prefix / library

    tag, about = f"py3-none-{platform}", f"{NAME}.dist-info"
    files = {name: path.read_bytes() for name, path in paths.items()} | declarations()
    files[f"{about}/METADATA"] = metadata()
    files[f"{about}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: galloper\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    record = ""
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        record += f"{name},sha256={digest},{len(content)}\n"
    files[f"{about}/RECORD"] = f"{record}{about}/RECORD,,\n".encode()

    with zipfile.ZipFile(folder / f"{NAME}-{tag}.whl", "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return f"{NAME}-{tag}.whl"


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    meson = [] if environment_for_meson() else [f"meson >= {OLDEST_MESON}"]
    return meson + ([] if shutil.which("ninja") else ["ninja"])


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, str] | None = None,
    metadata_directory: object = None,
) -> str:
    """The setting `build-dir` names a new folder to build in, where a compiler's cache may help."""
    environment = environment_for_meson()
    if environment is None:
        sys.exit(f"Galloper is built with Meson {OLDEST_MESON} or later: pip install meson ninja")
    with tempfile.TemporaryDirectory() as scratch:
        build = (config_settings or {}).get("build-dir", f"{scratch}/build")
        prefix = Path(scratch, "prefix")
        options = ["--auto-features=disabled", "-Ddefault_library=shared", "--libdir=lib"]
        for command in (
            ["meson", "setup", *options, f"--prefix={prefix}", build, str(ROOT)],
            ["meson", "install", "-C", build],
        ):
            subprocess.run(command, env=environment, check=True)
        platform = re.sub(r"[-.]", "_", sysconfig.get_platform())
        return pack(prefix, platform, Path(wheel_directory))


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        sys.exit(
            "A source archive holds the files that git tracks, so it is made from a git checkout, "
            "with git installed. From these files you can still build a wheel: pip wheel ."
        )
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    path = Path(sdist_directory, f"{NAME}.tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        for name in listed.split("\0")[:-1]:
            archive.add(ROOT / name, f"{NAME}/{name}")
        about, entry = metadata(), tarfile.TarInfo(f"{NAME}/PKG-INFO")
        entry.size, entry.mtime = len(about), int(time.time())
        archive.addfile(entry, io.BytesIO(about))
    return path.name


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])))
