"""Several processes behind nginx, set up as the manual says, for the load script and the tests."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex

from .server import ROOT, Server, free_port, running_app, serving

NGINX = shutil.which("nginx", path=os.environ.get("PATH", "") + os.pathsep + "/usr/sbin")
NO_NGINX = "nginx is not installed (apt-get install nginx-light)."

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
_CONNECTIONS = 1024  # Each visitor takes two.


@contextmanager
def two_behind_nginx(folder: Path) -> Iterator[tuple[Server, list[Server]]]:
    """The proxy, which keeps its files in `folder`, and the two processes behind it."""
    if not NGINX:
        raise RuntimeError(NO_NGINX)
    settings = {"STREAMLIT_SERVER_COOKIE_SECRET": token_hex()}
    with ExitStack() as running:
        copies = [running.enter_context(running_app(environment=settings)) for _ in range(2)]
        port = free_port()
        (folder / "nginx.conf").write_text(_configuration(port, copies))
        command: list[str | Path] = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        yield running.enter_context(serving(command, port, folder)), copies


def _configuration(port: int, copies: Sequence[Server]) -> str:
    """The manual's, moved to free ports on loopback, beside another site that is the default."""
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    [site] = re.findall("```nginx\n(.*?)```", manual, re.DOTALL)
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    site = site.replace("server_name odds.example.org;", "server_name 127.0.0.1;")
    ports = iter(copy.port for copy in copies)
    site = re.sub(r"(?<=server 127\.0\.0\.1:)\d+", lambda _: str(next(ports)), site)
    other = f"server {{ listen 127.0.0.1:{port} default_server; return 404; }}"
    paths = "".join(f"{name}_temp_path {name};" for name in _TEMPORARY)
    return (
        "daemon off; master_process off; pid nginx.pid; "
        f"events {{ worker_connections {_CONNECTIONS}; }} http {{ {paths} {other} {site} }}"
    )
