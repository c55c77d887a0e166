"""Run by clients/test, against the installed package and a real server."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

from gatewright import Fact, Gatewright, GatewrightError

RED: list[Fact] = [{"type": "suite_run", "suite": "caf\u00e9 & co", "exit_code": 1}]
PYTEST = "FAILED tests/test_a.py::test_x - assert 0\n===== 1 failed, 2 passed in 0.01s =====\n"


def listens(url: str) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port or 0)) == 0


class OwnServer(unittest.TestCase):
    gates: Gatewright

    @classmethod
    def setUpClass(cls) -> None:
        cls.gates = cls.enterClassContext(Gatewright(options=["--set", "near-green.mode=warn"]))

    def test_asks_with_the_servers_options_and_its_own(self) -> None:
        self.assertEqual(self.gates.check(RED, subject="caf\u00e9 & co")["decision"], "block")
        cycle: list[Fact] = [{"type": "build_cycle", "errors": [{"key": "e"}]}]
        self.assertEqual(self.gates.check(cycle)["decision"], "allow")
        self.assertEqual(self.gates.check(cycle, require=["pinning"])["findings"][0]["code"], "gate-inert")

    def test_renders_the_prompt(self) -> None:
        self.assertIn("suite failed", self.gates.render(RED, "prompt"))

    def test_reads_what_a_command_printed(self) -> None:
        (run,) = self.gates.facts(PYTEST, command="pytest -k x", exit_code=1)
        assert run["type"] == "suite_run"
        self.assertEqual((run["passed"], run["failed"], run["exit_code"]), (2, 1, 1))

    def test_bad_input_raises_with_its_place(self) -> None:
        with self.assertRaisesRegex(GatewrightError, "<stdin>:1") as raised:
            self.gates.check('{"type": "suite_ran"}')
        self.assertEqual(raised.exception.status, 400)
        self.assertRaises(GatewrightError, self.gates.check, [])
        self.assertRaises(GatewrightError, self.gates.check, Path("no-such-file"))
        self.assertRaises(GatewrightError, self.gates.check, [{"type": "suite_run", "failed": float("nan")}])
        self.assertRaises(GatewrightError, self.gates.outputs, [{"type": "step", "step": "s"}], "no-such-folder")

    def test_no_one_else_may_call_it(self) -> None:
        with self.assertRaises(GatewrightError) as raised:
            Gatewright(self.gates.url).check(RED)
        self.assertEqual(raised.exception.status, 401)


class Lifetime(unittest.TestCase):
    def test_close_stops_the_server(self) -> None:
        with Gatewright() as gates:
            self.assertTrue(listens(gates.url))
        self.assertRaisesRegex(GatewrightError, "gave no answer", gates.check, RED)

    def test_the_server_does_not_outlive_a_killed_program(self) -> None:
        program = "import gatewright, os; g = gatewright.Gatewright(); print(g.url, flush=True); os.kill(os.getpid(), 9)"
        killed = subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True, check=False)
        self.assertEqual(killed.returncode, -signal.SIGKILL)
        deadline = time.monotonic() + 60
        while listens(killed.stdout.strip()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def test_a_server_that_cannot_start_says_why(self) -> None:
        self.assertRaisesRegex(GatewrightError, "no command", Gatewright, launcher="no-such-gatewright")
        self.assertRaisesRegex(GatewrightError, "no-such.setting", Gatewright, options=["--set", "no-such.setting=1"])


class ForeignServer(unittest.TestCase):
    def test_whatever_is_no_verdict_raises(self) -> None:
        allow = b'{"format": 1, "decision": "allow", "findings": []}'
        answers = [(200, b""), (200, b"[]"), (200, allow[:-1]), (200, allow.replace(b"1", b"2")), (302, allow), (500, allow)]
        queue = [(200, allow), *answers, (200, allow)]

        class Answer(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                self.rfile.read(int(self.headers["Content-Length"]))
                status, body = queue.pop(0)
                self.send_response_only(status)
                self.end_headers()
                self.wfile.write(body)

        with HTTPServer(("127.0.0.1", 0), Answer) as server, patch.dict(os.environ, GATEWRIGHT_TOKEN=""):
            threading.Thread(target=server.serve_forever).start()
            try:
                gates = Gatewright(f"http://127.0.0.1:{server.server_port}")
                self.assertEqual(gates.check(RED)["decision"], "allow")
                for _ in answers:
                    self.assertRaises(GatewrightError, gates.check, RED)
                self.assertRaises(GatewrightError, gates.render, RED, "prompt")
            finally:
                server.shutdown()
            self.assertRaisesRegex(GatewrightError, "timed out", Gatewright(gates.url, timeout=0.1).check, RED)
