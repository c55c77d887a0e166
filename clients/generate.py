#!/usr/bin/env python3
"""Writes both clients' types from docs/schemas. With --check, it only fails if they are stale."""

import json
import keyword
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

CLIENTS = Path(__file__).resolve().parent
SCHEMAS = CLIENTS.parent / "docs" / "schemas"
NOTICE = "Written by clients/generate.py from docs/schemas. Do not edit."
ITEM_NAMES = {"BuildCycleErrors": "BuildError"}


@dataclass(frozen=True)
class Language:
    scalars: dict[str, str]
    choice: str
    between_choices: str
    items: str
    mapping: str


PYTHON = Language(
    {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "any": "Any"},
    "Literal[{}]",
    ", ",
    "list[{}]",
    "dict[str, {}]",
)
TYPESCRIPT = Language(
    {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "any": "unknown"},
    "{}",
    " | ",
    "Array<{}>",
    "Record<string, {}>",
)


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    required: bool
    about: str


@dataclass(frozen=True)
class Record:
    name: str
    about: str
    fields: list[Field]


def pascal(name: str) -> str:
    return name.title().replace("_", "")


class Types:
    """The schemas' objects in one language, each after those that it uses."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.records: dict[str, Record] = {}
        facts, verdict = (json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()) for name in ("fact", "verdict"))
        self.definitions: Schema = verdict["$defs"]
        self.facts = [self.fact(name, facts) for name in facts["properties"]["type"]["enum"]]
        self.type_of("Verdict", {**verdict, "description": "What Gatewright decided, and why."})

    def fact(self, name: str, facts: Schema) -> str:
        own = facts["$defs"][name]
        shared = {key: value for key, value in facts["properties"].items() if key != "type"}
        properties = {"type": {"const": name}, **own["properties"], **shared}
        return self.type_of(pascal(name), {**own, "properties": properties, "required": ["type", *own["required"]]})

    def type_of(self, name: str, schema: Schema) -> str:
        language = self.language
        if "$ref" in schema:
            target = schema["$ref"].rpartition("/")[2]
            return self.type_of(pascal(target), self.definitions[target])
        if "const" in schema or "enum" in schema:
            values = schema["enum"] if "enum" in schema else [schema["const"]]
            return language.choice.format(language.between_choices.join(map(json.dumps, values)))
        if "properties" in schema:
            fields = [
                Field(key, self.type_of(name + pascal(key), value), key in schema["required"], value.get("description", ""))
                for key, value in schema["properties"].items()
            ]
            record = Record(name, schema.get("description", ""), fields)
            if self.records.setdefault(name, record) != record:
                sys.exit(f"the schemas give two types the name {name}; rename one")
            return name
        kind = schema.get("type", "any")
        if kind == "array":
            return language.items.format(self.type_of(ITEM_NAMES.get(name, name + "Item"), schema["items"]))
        if kind == "object":
            return language.mapping.format(self.type_of(name + "Value", schema.get("additionalProperties", {})))
        return language.scalars[kind]


def python() -> str:
    types = Types(PYTHON)
    lines = [f'"""{NOTICE}"""', "", "from typing import Any, Literal, NotRequired, TypedDict"]
    for record in types.records.values():
        typed = [(field, field.type if field.required else f"NotRequired[{field.type}]") for field in record.fields]
        lines += ["", ""]
        if any(keyword.iskeyword(field.name) for field in record.fields):
            entries = (f'    "{field.name}": {text},' for field, text in typed)
            lines += [f'{record.name} = TypedDict("{record.name}", {{', *entries, "})"]
            continue
        lines.append(f"class {record.name}(TypedDict):")
        if record.about:
            lines += [f'    """{record.about}"""', ""]
        for field, text in typed:
            lines.append(f"    {field.name}: {text}")
            if field.about:
                lines.append(f'    """{field.about}"""')
    return "\n".join([*lines, "", "", "Fact = (", "    " + "\n    | ".join(types.facts), ")", ""])


def typescript() -> str:
    def comment(indent: str, text: str) -> list[str]:
        return [f"{indent}/** {text.replace('*/', '* /')} */"] if text else []

    types = Types(TYPESCRIPT)
    lines = [f"// {NOTICE}"]
    for record in types.records.values():
        lines += ["", *comment("", record.about), f"export interface {record.name} {{"]
        for field in record.fields:
            lines += [*comment("  ", field.about), f"  {field.name}{'' if field.required else '?'}: {field.type};"]
        lines.append("}")
    return "\n".join([*lines, "", "export type Fact =", "  | " + "\n  | ".join(types.facts) + ";", ""])


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--check"]):
        sys.exit(__doc__)
    for path, text in ("python/gatewright/types.py", python()), ("typescript/types.d.ts", typescript()):
        file = CLIENTS / path
        if not arguments:
            file.write_bytes(text.encode())
        elif file.read_text(encoding="utf-8") != text:
            sys.exit(f"clients/{path} is stale; run: clients/generate.py")


if __name__ == "__main__":
    main(sys.argv[1:])
