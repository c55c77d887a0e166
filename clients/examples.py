"""Writes the manual's client examples into the current folder (write), or checks what they print there (run)."""

import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
EXAMPLE = re.compile(r"^```(python|ts)\n((?:(?!```).*\n)+)```\n\n```text\n((?:(?!```).*\n)+)```", re.MULTILINE)
REPORT = '<testsuite name="cart"><testcase name="adds"/><testcase name="totals"><failure/></testcase></testsuite>'


def main(action: str) -> None:
    Path("junit.xml").write_text(REPORT)
    for page in "clients", "replacing-a-gate":
        examples = EXAMPLE.findall((DOCS / f"{page}.md").read_text(encoding="utf-8"))
        if not examples:
            sys.exit(f"docs/{page}.md has no example")
        for number, (language, code, shown) in enumerate(examples, 1):
            name = f"{page.replace('-', '_')}_{number}"
            if action == "write":
                Path(f"{name}.{'py' if language == 'python' else 'ts'}").write_text(code, encoding="utf-8")
                continue
            command = [sys.executable, f"{name}.py"] if language == "python" else ["node", f"{name}.js"]
            printed = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", timeout=300, check=True).stdout
            if printed != shown:
                sys.exit(f"example {number} of docs/{page}.md shows\n{shown}but prints\n{printed}")
        print(f"docs/{page}.md: {len(examples)} examples ({action})")


if __name__ == "__main__":
    main(sys.argv[1])
