"""Asks a Gatewright server about a journal: python3 check.py URL JOURNAL"""

import json
import os
import sys
import urllib.error
import urllib.request

EXIT_CODES = {"allow": 0, "block": 2, "escalate": 3, "wait": 4}


def check(url: str, facts: bytes) -> dict:
    """The verdict on some JSON Lines. Anything else raises, so a failure cannot pass for `allow`."""
    headers = {"Content-Type": "application/jsonl"}
    if token := os.environ.get("GATEWRIGHT_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    request = urllib.request.Request(f"{url}/v1/check", facts, headers)
    try:
        with urllib.request.urlopen(request, timeout=90) as response:
            return json.load(response)
    except urllib.error.HTTPError as refusal:
        raise RuntimeError(f"{refusal.code}: {refusal.read().decode()}") from None


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with open(sys.argv[2], "rb") as journal:
        verdict = check(sys.argv[1], journal.read())
    print(verdict["decision"])
    for finding in verdict["findings"]:
        print(f"{finding['code']}: {finding['remedy']}")
    sys.exit(EXIT_CODES[verdict["decision"]])
