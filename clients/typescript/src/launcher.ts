// Runs the `gatewright` command.

import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { GatewrightError } from "./error.js";

const STOP_MS = 30_000;
const LOG_CHARACTERS = 10_000;

export interface Server {
  url: string;
  token: string;
  stop(): Promise<void>;
}

export function run(launcher: string, args: string[], input: string, timeout: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(launcher, args, { timeout, maxBuffer: Infinity }, (cause, output, log) =>
      cause ? reject(new GatewrightError(log.trim() || reasonFor(launcher, cause), { cause })) : resolve(output),
    );
    // A command that ends before it has read its input says why on standard error.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** A server on loopback that only this process can call. It stops when this process ends, however that happens. */
export async function serve(launcher: string, options: readonly string[], timeout: number): Promise<Server> {
  const token = randomBytes(32).toString("hex");
  const child = spawn(launcher, ["serve", "--port", "0", "--stop-at-eof", ...options], {
    env: { ...process.env, GATEWRIGHT_TOKEN: token },
  });
  const ended = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (log = (log + text).slice(-LOG_CHARACTERS)));

  async function stop(): Promise<void> {
    child.stdin.destroy();
    child.kill();
    const force = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
    await ended;
    clearTimeout(force);
  }

  let timer: NodeJS.Timeout | undefined;
  try {
    const url = await new Promise<string>((resolve, reject) => {
      const fail = (reason: string) => reject(new GatewrightError(`the server did not start: ${reason}`));
      timer = setTimeout(() => fail(`${timeout} ms have passed; raise \`timeout\``), timeout);
      child.once("error", (cause) => fail(reasonFor(launcher, cause)));
      child.once("close", () => fail(log.trim() || "it printed no address"));
      createInterface(child.stdout).once("line", (line) =>
        line.startsWith("http://") ? resolve(line) : fail("it printed no address"),
      );
    });
    // A client that is never closed must not keep its program alive.
    for (const handle of [child, child.stdin as Socket, child.stdout as Socket, child.stderr as Socket]) {
      handle.unref();
    }
    return { url, token, stop };
  } catch (failure) {
    await stop();
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}

function reasonFor(launcher: string, failure: Error): string {
  return "code" in failure && failure.code === "ENOENT"
    ? `there is no command \`${launcher}\`; put Gatewright on the PATH, or name it in GATEWRIGHT`
    : failure.message;
}
