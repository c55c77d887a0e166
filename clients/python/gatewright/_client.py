import http.client
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, cast
from urllib.parse import urlencode, urlsplit

from . import _launcher
from ._errors import GatewrightError
from .types import Fact, Verdict

Evidence = Iterable[Fact] | str | bytes | Path
"""Facts; or the content of a file, or its path, in the format that `from_` names."""

Format = Literal["prompt", "text", "markdown", "github", "junit", "sarif"]
DECISIONS = ("allow", "wait", "block", "escalate")


class Gatewright:
    """Asks a server, and raises `GatewrightError` whenever it gets no answer. Threads may share one."""

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        options: Sequence[str] = (),
        launcher: str | os.PathLike[str] | None = None,
        timeout: float = 90,
    ) -> None:
        """Without a `url`, starts `gatewright serve` with the `options`, until `close`. `timeout` is in seconds."""
        self._launcher = launcher
        self._timeout = timeout
        self._server: _launcher.Server | None = None
        if url is None:
            self._server = _launcher.Server(_launcher.find(launcher), options, timeout)
            url, token = self._server.url, self._server.token
        elif options:
            raise GatewrightError("`options` cannot reach a server that is running; give them to `gatewright serve`")
        self.url = url
        self._token = token or os.environ.get("GATEWRIGHT_TOKEN")

    def check(
        self, evidence: Evidence, *, from_: str | None = None, subject: str | None = None, require: Sequence[str] = ()
    ) -> Verdict:
        """The verdict on all the evidence of one unit of work."""
        body, _ = self._post("check", evidence, {"from": from_, "subject": subject, "require": require})
        verdict = _parse(body)
        if not (isinstance(verdict, dict) and verdict.get("decision") in DECISIONS and "findings" in verdict):
            raise GatewrightError(f"{self.url} answered with no verdict; check that it is Gatewright")
        if verdict.get("format") != 1:
            raise GatewrightError(f"the verdict has format {verdict.get('format')}, and not 1; upgrade this client")
        return cast(Verdict, verdict)

    def render(
        self,
        evidence: Evidence,
        format: Format,
        *,
        from_: str | None = None,
        subject: str | None = None,
        require: Sequence[str] = (),
    ) -> str:
        """The verdict as text. `prompt` is what to tell the agent next."""
        query = {"format": format, "from": from_, "subject": subject, "require": require}
        body, decision = self._post("check", evidence, query)
        if decision not in DECISIONS:
            raise GatewrightError(f"{self.url} answered with no verdict; check that it is Gatewright")
        return body.decode()

    def facts(
        self,
        evidence: str | bytes | Path,
        *,
        from_: str | None = None,
        command: str | None = None,
        exit_code: int | None = None,
    ) -> list[Fact]:
        """The facts in a file, whose format is detected by default; or in what a `command` printed."""
        body, _ = self._post("facts", evidence, {"from": from_, "command": command, "exit_code": exit_code})
        return _facts_in(body)

    def outputs(self, facts: Iterable[Fact], workspace: str | os.PathLike[str]) -> list[Fact]:
        """A `file` fact for each output that the steps declare. A server reads no file, so this runs the command."""
        steps = [fact for fact in facts if fact["type"] == "step"]
        command = [_launcher.find(self._launcher), "facts", "--no-config", f"--workspace={os.fspath(workspace)}", "-"]
        return [fact for fact in _facts_in(_launcher.run(command, _body(steps), self._timeout)) if fact["type"] == "file"]

    def close(self) -> None:
        """Stops the server, if this client started it."""
        if self._server:
            self._server.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _post(self, route: str, evidence: Evidence, query: Mapping[str, object]) -> tuple[bytes, str | None]:
        # Unlike urllib, http.client follows no redirect and asks no proxy, either of which would get the token.
        given = urlencode({name: value for name, value in query.items() if value is not None}, doseq=True)
        headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}
        content = _body(evidence)
        try:
            url = urlsplit(self.url)
            if url.scheme not in ("http", "https"):
                raise ValueError("it is no http or https URL")
            connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
            connection = connect(url.netloc, timeout=self._timeout)
            try:
                connection.request("POST", f"{url.path.rstrip('/')}/v1/{route}?{given}", content, headers)
                response = connection.getresponse()
                body = response.read()
            finally:
                connection.close()
        except (OSError, ValueError, http.client.HTTPException) as failure:
            raise GatewrightError(f"{self.url} gave no answer: {failure}") from failure
        if response.status != 200:
            refusal = _parse(body)
            reason = refusal.get("error") if isinstance(refusal, dict) else None
            raise GatewrightError(str(reason or f"{self.url} answered {response.status}"), response.status)
        return body, response.getheader("Gatewright-Decision")


def _body(evidence: Evidence) -> bytes:
    try:
        if isinstance(evidence, Path):
            return evidence.read_bytes()
        if isinstance(evidence, str):
            return evidence.encode(errors="replace")
        if isinstance(evidence, bytes):
            return evidence
        return "".join(json.dumps(fact, allow_nan=False) + "\n" for fact in evidence).encode()
    except (OSError, TypeError, ValueError) as failure:
        raise GatewrightError(f"the evidence cannot be sent: {failure}") from failure


def _parse(text: bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None


def _facts_in(lines: bytes) -> list[Fact]:
    facts = [_parse(line) for line in lines.splitlines()]
    if not facts or not all(isinstance(fact, dict) and "type" in fact for fact in facts):
        raise GatewrightError("the answer holds no facts; check that it is Gatewright's")
    return facts
