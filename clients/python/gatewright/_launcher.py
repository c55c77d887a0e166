"""Runs the `gatewright` command."""

import os
import secrets
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Sequence

from ._errors import GatewrightError

STOP_SECONDS = 30


def find(launcher: str | os.PathLike[str] | None) -> str:
    name = os.fspath(launcher or os.environ.get("GATEWRIGHT") or "gatewright")
    path = shutil.which(name)
    if path is None:
        raise GatewrightError(f"there is no command `{name}`; put Gatewright on the PATH, or name it in GATEWRIGHT")
    return os.path.abspath(path)


def run(command: Sequence[str], stdin: bytes, timeout: float) -> bytes:
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, timeout=timeout, check=False)
    except (OSError, subprocess.TimeoutExpired) as failure:
        raise GatewrightError(f"`{command[0]}` gave no answer: {failure}") from failure
    if done.returncode != 0:
        raise GatewrightError(done.stderr.decode(errors="replace").strip() or f"`{command[0]}` failed")
    return done.stdout


class Server:
    """A server on loopback that only this process can call. It stops when this process ends, however that happens."""

    def __init__(self, launcher: str, options: Sequence[str], timeout: float) -> None:
        self.token = secrets.token_hex(32)
        with tempfile.TemporaryFile() as log:
            try:
                self._process = subprocess.Popen(
                    [launcher, "serve", "--port", "0", "--stop-at-eof", *options],
                    env={**os.environ, "GATEWRIGHT_TOKEN": self.token},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                )
            except OSError as failure:
                raise GatewrightError(f"`{launcher}` did not start: {failure}") from failure
            try:
                self.url = self._first_line(timeout)
            except BaseException:
                self._process.kill()
                self.stop()
                raise
            if not self.url.startswith("http://"):
                self.stop()
                log.seek(0)
                reason = log.read().decode(errors="replace").strip() or "it printed no address"
                raise GatewrightError(f"the server did not start: {reason}")

    def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.terminate()
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _first_line(self, timeout: float) -> str:
        lines: list[bytes] = []

        def read() -> None:
            assert self._process.stdout
            with self._process.stdout as output:
                lines.append(output.readline())

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        reader.join(timeout)
        if not lines:
            raise GatewrightError(f"the server did not start within {timeout} s; raise `timeout`")
        return lines[0].decode(errors="replace").strip()
