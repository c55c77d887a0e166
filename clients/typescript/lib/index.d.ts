/// <reference lib="esnext.disposable" preserve="true" />
import type { Fact, Verdict } from "../types.js";
import { GatewrightError } from "./error.js";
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
/** Asks a server, and throws `GatewrightError` whenever it gets no answer. */
export declare class Gatewright implements AsyncDisposable {
    readonly url: string;
    private readonly settings;
    private readonly server?;
    private constructor();
    /** Starts `gatewright serve` with the `options`, until `close`. */
    static start(settings?: Settings & {
        options?: readonly string[];
    }): Promise<Gatewright>;
    /** Uses a server that is running. The default token is $GATEWRIGHT_TOKEN. */
    static at(url: string, settings?: Settings & {
        token?: string;
    }): Gatewright;
    /** The verdict on all the evidence of one unit of work. */
    check(evidence: Evidence, question?: Question): Promise<Verdict>;
    /** The verdict as text. `prompt` is what to tell the agent next. */
    render(evidence: Evidence, format: Format, question?: Question): Promise<string>;
    /** The facts in a file, or in what a command printed. */
    facts(evidence: string | Uint8Array, { exitCode, ...origin }?: Origin): Promise<Fact[]>;
    /** A `file` fact for each output that the steps declare. A server reads no file, so this runs the command. */
    outputs(facts: readonly Fact[], workspace: string): Promise<Fact[]>;
    /** Stops the server, if this client started it. */
    close(): Promise<void>;
    [Symbol.asyncDispose](): Promise<void>;
    private post;
}
