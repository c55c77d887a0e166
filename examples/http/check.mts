// Asks a Gatewright server about a journal: node check.mts URL JOURNAL (Node 22.18 or later)
import { readFile } from "node:fs/promises";

const exitCodes = { allow: 0, block: 2, escalate: 3, wait: 4 };

interface Verdict {
  decision: keyof typeof exitCodes;
  findings: { code: string; effect: string; subject: string; message: string; remedy: string }[];
}

/** The verdict on some JSON Lines. Anything else throws, so a failure cannot pass for `allow`. */
async function check(url: string, facts: string): Promise<Verdict> {
  const headers = new Headers({ "Content-Type": "application/jsonl" });
  if (process.env.GATEWRIGHT_TOKEN) {
    headers.set("Authorization", `Bearer ${process.env.GATEWRIGHT_TOKEN}`);
  }
  const signal = AbortSignal.timeout(90_000);
  const response = await fetch(`${url}/v1/check`, { method: "POST", headers, body: facts, signal });
  if (!response.ok) {
    throw new Error(`${response.status}: ${await response.text()}`);
  }
  return (await response.json()) as Verdict;
}

const [url, journal] = process.argv.slice(2);
const verdict = await check(url, await readFile(journal, "utf8"));
console.log(verdict.decision);
for (const finding of verdict.findings) {
  console.log(`${finding.code}: ${finding.remedy}`);
}
process.exitCode = exitCodes[verdict.decision];
