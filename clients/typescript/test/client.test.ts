// Run by clients/test, against the installed package and a real server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Gatewright, GatewrightError, type Fact } from "gatewright";

const red: Fact[] = [{ type: "suite_run", suite: "café & co", exit_code: 1 }];
const pytest = "FAILED tests/test_a.py::test_x - assert 0\n===== 1 failed, 2 passed in 0.01s =====\n";

// @ts-expect-error: the types refuse what the schema does.
const _misspelt: Fact = { type: "session_end", session: "s", outcome: "stoped" };

test("with a server of its own", async (t) => {
  const gates = await Gatewright.start({ options: ["--set", "near-green.mode=warn"] });

  await t.test("asks with the server's options and its own", async () => {
    assert.equal((await gates.check(red, { subject: "café & co" })).decision, "block");
    const cycle: Fact[] = [{ type: "build_cycle", errors: [{ key: "e" }] }];
    assert.equal((await gates.check(cycle)).decision, "allow");
    assert.equal((await gates.check(cycle, { require: ["pinning"] })).findings[0].code, "gate-inert");
  });

  await t.test("renders the prompt", async () => {
    assert.match(await gates.render(red, "prompt"), /suite failed/);
  });

  await t.test("reads what a command printed", async () => {
    const [run] = await gates.facts(pytest, { command: "pytest -k x", exitCode: 1 });
    assert(run.type === "suite_run");
    assert.deepEqual([run.passed, run.failed, run.exit_code], [2, 1, 1]);
  });

  await t.test("looks at declared outputs", async () => {
    const steps: Fact[] = [{ type: "step", step: "s", outputs: ["absent.csv"] }];
    assert.deepEqual(await gates.outputs(steps, "."), [{ type: "file", path: "absent.csv", exists: false }]);
    await assert.rejects(gates.outputs(steps, "no-such-folder"), GatewrightError);
  });

  await t.test("bad input throws with its place", async () => {
    await assert.rejects(gates.check('{"type": "suite_ran"}'), { status: 400, message: /<stdin>:1/ });
    await assert.rejects(gates.check([]), GatewrightError);
    await assert.rejects(gates.check([{ type: "suite_run", exit_code: 0, failed: NaN }]), /`failed` is NaN/);
  });

  await t.test("no one else may call it", async () => {
    await assert.rejects(Gatewright.at(gates.url).check(red), { status: 401 });
  });

  await gates.close();
  await assert.rejects(gates.check(red), /gave no answer/);
});

test("a program that never closes its client ends, and so does the server", { timeout: 120_000 }, async () => {
  const program = 'import { Gatewright } from "gatewright"; console.log((await Gatewright.start()).url)';
  const url = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" }).trim();
  assert.match(url, /^http:/);
  while (await fetch(`${url}/health`).catch(() => undefined)) {
    await setTimeout(100);
  }
});

test("a server that cannot start says why", async () => {
  await assert.rejects(Gatewright.start({ launcher: "no-such-gatewright" }), /no command/);
  await assert.rejects(Gatewright.start({ options: ["--set", "no-such.setting=1"] }), /no-such.setting/);
});

test("whatever is no verdict throws", async (t) => {
  const allow = '{"format": 1, "decision": "allow", "findings": []}';
  let answer: [number, string] | undefined = [200, allow];
  const server = createServer((_, response) => answer && response.writeHead(answer[0]).end(answer[1]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const gates = Gatewright.at(url);

  assert.equal((await gates.check(red)).decision, "allow");
  await assert.rejects(gates.render(red, "prompt"), GatewrightError);
  for (const body of ["", "null", "[]", allow.slice(0, -1), allow.replace("1", "2")]) {
    answer = [200, body];
    await assert.rejects(gates.check(red), GatewrightError);
  }
  for (const status of [302, 500]) {
    answer = [status, allow];
    await assert.rejects(gates.check(red), { status });
  }
  answer = undefined;
  await assert.rejects(Gatewright.at(url, { timeout: 100 }).check(red), /gave no answer/);
});
