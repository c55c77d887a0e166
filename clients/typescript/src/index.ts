/// <reference lib="esnext.disposable" preserve="true" />

import type { Fact, Verdict } from "../types.js";
import { GatewrightError } from "./error.js";
import { run, serve, type Server } from "./launcher.js";

export type * from "../types.js";
export { GatewrightError };

/** Facts; or the content of a file, in the format that `from` names. */
export type Evidence = readonly Fact[] | string | Uint8Array;

export type Format = "prompt" | "text" | "markdown" | "github" | "junit" | "sarif";

export interface Settings {
  /** The `gatewright` command. Default: $GATEWRIGHT, or else the one on the PATH. */
  launcher?: string;
  /** For the start and for each answer, in milliseconds. Default: 90,000. */
  timeout?: number;
}

export interface Question {
  /** The format of the evidence, such as `junit`. Default: facts. */
  from?: string;
  /** Count only the findings about this subject. */
  subject?: string;
  /** Block if one of these gates does not apply. */
  require?: readonly string[];
}

export interface Origin {
  /** The format of the file. Default: detect it. */
  from?: string;
  /** The command line that printed the text. */
  command?: string;
  /** That command's exit code. */
  exitCode?: number;
}

const DECISIONS: readonly unknown[] = ["allow", "wait", "block", "escalate"];
const TIMEOUT_MS = 90_000;

/** Asks a server, and throws `GatewrightError` whenever it gets no answer. */
export class Gatewright implements AsyncDisposable {
  private constructor(
    readonly url: string,
    private readonly settings: Settings & { token?: string },
    private readonly server?: Server,
  ) {}

  /** Starts `gatewright serve` with the `options`, until `close`. */
  static async start(settings: Settings & { options?: readonly string[] } = {}): Promise<Gatewright> {
    const server = await serve(launcherOf(settings), settings.options ?? [], settings.timeout ?? TIMEOUT_MS);
    return new Gatewright(server.url, { ...settings, token: server.token }, server);
  }

  /** Uses a server that is running. The default token is $GATEWRIGHT_TOKEN. */
  static at(url: string, settings: Settings & { token?: string } = {}): Gatewright {
    return new Gatewright(url, { ...settings, token: settings.token ?? process.env.GATEWRIGHT_TOKEN });
  }

  /** The verdict on all the evidence of one unit of work. */
  async check(evidence: Evidence, question: Question = {}): Promise<Verdict> {
    const verdict = parse((await this.post("check", evidence, { ...question })).body);
    if (!DECISIONS.includes(verdict?.decision) || !Array.isArray(verdict?.findings)) {
      throw new GatewrightError(`${this.url} answered with no verdict; check that it is Gatewright`);
    }
    if (verdict.format !== 1) {
      throw new GatewrightError(`the verdict has format ${verdict.format}, and not 1; upgrade this client`);
    }
    return verdict as unknown as Verdict;
  }

  /** The verdict as text. `prompt` is what to tell the agent next. */
  async render(evidence: Evidence, format: Format, question: Question = {}): Promise<string> {
    const { body, decision } = await this.post("check", evidence, { ...question, format });
    if (!DECISIONS.includes(decision)) {
      throw new GatewrightError(`${this.url} answered with no verdict; check that it is Gatewright`);
    }
    return body;
  }

  /** The facts in a file, or in what a command printed. */
  async facts(evidence: string | Uint8Array, { exitCode, ...origin }: Origin = {}): Promise<Fact[]> {
    return factsIn((await this.post("facts", evidence, { ...origin, exit_code: exitCode })).body);
  }

  /** A `file` fact for each output that the steps declare. A server reads no file, so this runs the command. */
  async outputs(facts: readonly Fact[], workspace: string): Promise<Fact[]> {
    const steps = linesOf(facts.filter((fact) => fact.type === "step"));
    const args = ["facts", "--no-config", `--workspace=${workspace}`, "-"];
    const output = await run(launcherOf(this.settings), args, steps, this.settings.timeout ?? TIMEOUT_MS);
    return factsIn(output).filter((fact) => fact.type === "file");
  }

  /** Stops the server, if this client started it. */
  async close(): Promise<void> {
    await this.server?.stop();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  private async post(route: string, evidence: Evidence, query: Record<string, unknown>) {
    const given = Object.entries(query).flatMap(([name, values]) =>
      [values ?? []].flat().map((value): [string, string] => [name, String(value)]),
    );
    const { token, timeout = TIMEOUT_MS } = this.settings;
    const content = typeof evidence === "string" || evidence instanceof Uint8Array ? evidence : linesOf(evidence);
    let response: Response;
    let body: string;
    try {
      response = await fetch(`${this.url.replace(/\/$/, "")}/v1/${route}?${new URLSearchParams(given)}`, {
        method: "POST",
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        body: content,
        redirect: "manual",
        signal: AbortSignal.timeout(timeout),
      });
      body = await response.text();
    } catch (cause) {
      const reason = (cause instanceof Error && cause.cause) || cause;
      throw new GatewrightError(`${this.url} gave no answer: ${reason}`, { cause });
    }
    const { status } = response;
    if (status !== 200) {
      throw new GatewrightError(String(parse(body)?.error ?? `${this.url} answered ${status}`), { status });
    }
    return { body, decision: response.headers.get("Gatewright-Decision") };
  }
}

function launcherOf(settings: Settings): string {
  return settings.launcher || process.env.GATEWRIGHT || "gatewright";
}

function linesOf(facts: readonly Fact[]): string {
  try {
    return facts.map((fact) => JSON.stringify(fact, refuseNaN) + "\n").join("");
  } catch (cause) {
    throw new GatewrightError(`the evidence cannot be sent: ${cause}`, { cause });
  }
}

/** JSON would give null, and so a count of failures that went wrong would read as absent. */
function refuseNaN(name: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new RangeError(`\`${name}\` is ${value}`);
  }
  return value;
}

function parse(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function factsIn(lines: string): Fact[] {
  const facts = lines.trimEnd().split("\n").map(parse);
  if (!facts.every((fact) => typeof fact?.type === "string")) {
    throw new GatewrightError("the answer holds no facts; check that it is Gatewright's");
  }
  return facts as unknown as Fact[];
}
