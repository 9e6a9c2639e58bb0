"""Starts Ray so that it stays on loopback and contacts nothing, and stops all that it started.

Left to itself, Ray probes cloud metadata addresses and a public DNS address, and listens on every
interface, even with usage statistics and the dashboard off. Try any change here inside a network
namespace that has only loopback (``unshare -n``).
"""

import logging
import os
import secrets
import site
import tempfile
import time
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from replygate.errors import DeskError

_ALWAYS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:9/",
    # Under `uv run`, actors would otherwise run in a copy of the folder, database included.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_DEDUP_LOGS": "0",
    "RAY_COLOR_PREFIX": "0",
    "RAY_DISABLE_FAILURE_SIGNAL_HANDLER": "1",
}
_OBJECT_STORE_BYTES = 80 * 2**20
_LONGEST_TEMP_PATH = 20
_NO_ARROW = "replygate.actors.runtime.no_arrow"


def _embedded_environment(home: Path) -> dict[str, str]:
    return {
        # Despite its name, this is what makes the node's address 127.0.0.1, on Linux too.
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        # Keeps other users of this machine out, and a token file out of the real home folder.
        "RAY_AUTH_MODE": "token",
        "RAY_AUTH_TOKEN": secrets.token_hex(32),
        "RAY_TMPDIR": str(home),
        # Nothing reads Ray's own figures, and gathering them costs time in every process.
        "RAY_task_events_report_interval_ms": "0",
        "RAY_enable_metrics_collection": "0",
        "RAY_event_stats": "0",
        "RAY_preload_python_modules": _NO_ARROW,
        # The default of one thread per core costs memory in every actor and gains nothing.
        "OPENBLAS_NUM_THREADS": os.environ.get("OPENBLAS_NUM_THREADS", "1"),
    }


@contextmanager
def _environment_for_ray(home: Path, without: Collection[str]) -> Iterator[None]:
    """Ray's processes, and so every actor, inherit this one."""
    # Ray skips its metadata probe only if it finds this file in the home folder.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    real = Path.home()
    os.environ.setdefault("PYTHONUSERBASE", site.getuserbase())
    os.environ.setdefault("PGPASSFILE", str(real / ".pgpass"))
    hidden = {name: os.environ.pop(name) for name in without if name in os.environ}
    os.environ["HOME"] = str(home)
    try:
        yield
    finally:
        os.environ.update(hidden, HOME=str(real))


def _end(processes: set[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
    deadline = time.monotonic() + 5
    while any(map(_is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.02)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _started_by_ray(others: set[psutil.Process]) -> set[psutil.Process]:
    found: set[psutil.Process] = set()
    for child in set(psutil.Process().children()) - others:
        with suppress(psutil.Error):
            found |= {child, *child.children(recursive=True)}
    return found


@contextmanager
def ray_runtime(address: str | None, without: Collection[str] = ()) -> Iterator[None]:
    """Join the cluster at ``address``, or start a Ray that lacks these environment variables.

    Nothing may import Ray before this is entered: it reads the environment on import.
    """
    others = set(psutil.Process().children())
    # Ray's sockets live in this folder, and a socket's path is limited to about 100 bytes.
    short = len(tempfile.gettempdir()) <= _LONGEST_TEMP_PATH
    parent = None if short else "/tmp"
    with (
        tempfile.TemporaryDirectory(prefix="rg", dir=parent, ignore_cleanup_errors=True) as folder,
        # On the main thread Ray would take SIGTERM over, and lose one that came while it starts.
        # The thread must outlive Ray, whose processes die with the thread that started them.
        ThreadPoolExecutor(1) as thread,
    ):
        home = Path(folder)
        os.environ.update(_ALWAYS | ({} if address else _embedded_environment(home)))
        import ray

        try:
            # Ray puts the current folder on the actors' import path, so it must not be the user's.
            with chdir(home):
                start = partial(_join, address) if address else partial(_embed, home, without)
                thread.submit(start).result()
            yield
        finally:
            started = _started_by_ray(others)
            thread.submit(ray.shutdown).result()
            _end(started)


def _embed(home: Path, without: Collection[str]) -> None:
    import ray

    import_module(_NO_ARROW)
    with _environment_for_ray(home, without):
        ray.init(
            address="local",
            num_cpus=1,
            num_gpus=0,
            resources={"TPU": 0},
            include_dashboard=False,
            object_store_memory=_OBJECT_STORE_BYTES,
            logging_level=logging.ERROR,
        )
    # One machine has no use for these two, which take 100 MB and have no setting.
    node: Any = ray._private.worker._global_node
    node.kill_monitor(check_alive=False)
    node.kill_dashboard(check_alive=False)


def _join(address: str) -> None:
    import ray

    try:
        ray.init(address=address, logging_level=logging.ERROR)
    except (OSError, ValueError) as error:
        raise DeskError(f"Cannot join the Ray cluster at {address}. Check ray_address.") from error
