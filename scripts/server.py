"""The app as a process of its own, on a free loopback port, for the load script and the tests."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

ROOT = Path(__file__).parent.parent
LAUNCHER = (sys.executable, "-m", "ui.shell.launcher")
"""The `oddsmith` command, in a checkout. It warms up before it answers visitors."""
PLAIN = (sys.executable, "-m", "streamlit", "run", "Home.py")
"""How Community Cloud starts the app. It warms up when its first visitor comes."""

_START_SECONDS, _STOP_SECONDS = 60, 5


@dataclass(frozen=True)
class Server:
    """A server that is answering."""

    process: subprocess.Popen[bytes]
    port: int

    @property
    def address(self) -> str:
        """Where a browser finds it."""
        return f"http://127.0.0.1:{self.port}"


def free_port() -> int:
    """A loopback port on which nothing listens."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def running_app(
    command: Sequence[str | Path] = LAUNCHER,
    folder: Path = ROOT,
    environment: Mapping[str, str] | None = None,
    port: int | None = None,
) -> Iterator[Server]:
    """Start the app, with some additions to its environment."""
    port = port or free_port()
    flags = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
    flags.append("--logger.level=warning")
    with serving([*command, *flags], port, folder, environment) as server:
        yield server


@contextmanager
def serving(
    command: Sequence[str | Path],
    port: int,
    folder: Path,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Server]:
    """Run a command that serves the app on a port, from when it answers until the block ends."""
    whole = os.environ | dict(environment or {})
    with subprocess.Popen(command, cwd=folder, env=whole, stdout=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _healthy(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command[0]} did not start serving.")
                time.sleep(0.05)
            yield Server(process, port)
        finally:
            process.terminate()  # This lets it stop its worker.
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_SECONDS)
            process.kill()


def _healthy(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=2)
    try:
        connection.request("GET", "/_stcore/health")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()
