"""Writes the table of calls.h from the API's description: write_calls.py API_JSON OUTPUT."""

import json
import sys
from pathlib import Path

API = json.loads(Path(sys.argv[1]).read_text("utf-8"))
FREES = {handle["name"]: handle["free"] for handle in API["handles"]}
STRUCTS = {struct["name"]: struct for struct in API["structs"]}
HIGHEST = {enum["typedef"]: max(each["value"] for each in enum["values"]) for enum in API["enums"]}
HIGHEST.pop("galloper_length", None)


def bare(name):
    return name.removeprefix("galloper_")


def role(parameter):
    if not parameter["pointers"]:
        return "WIDE_NUMBER" if parameter["base"] == "uint64_t" else "NUMBER"
    if parameter["direction"] == "out":
        return "OUTPUT"
    if parameter["base"] in FREES and parameter["pointers"] == 1:
        return "HANDLE" if parameter["const"] else "CHANGED_HANDLE"
    return "STRING" if parameter["base"] == "char" else "DATA"


def describe(parameter):
    base = parameter["base"]
    fields = [f'.name = "{parameter["name"]}", .type = "{bare(base)}"']
    fields.append(f".role = ROLE_{role(parameter)}, .highest = {HIGHEST.get(base, 0)}")
    fields.append(f".nullable = {str(parameter['nullable']).lower()}")
    if base in STRUCTS:
        offsets = {field["name"]: field["offset"] for field in STRUCTS[base]["fields"]}
        size = STRUCTS[base]["size"]
        fields.append(f".size = {size}, .reserved = {offsets.get('reserved', size)}")
    if role(parameter) == "OUTPUT" and FREES.get(base):
        fields.append(f".release = release_{bare(base)}")
    return f"{{{', '.join(fields)}}}"


def caller(function):
    arguments = ", ".join(
        f"({each['type']})arguments[{index}].{'pointer' if each['pointers'] else 'number'}"
        for index, each in enumerate(function["parameters"])
    )
    call, returns = f"{function['name']}({arguments})", function["returns"]
    if returns["type"] == "galloper_status":
        body = f"return {call};"
    elif returns["type"] == "void":
        body = f"{call}; return GALLOPER_OK;"
    else:
        body = f"return {call} {'== NULL' if returns['pointers'] else '< 1'};"
    head = f"static galloper_status call_{bare(function['name'])}(const argument *arguments)"
    return f"{head} {{ (void)arguments; {body} }}"


def row(function):
    name, parameters = bare(function["name"]), function["parameters"]
    gives_status = str(function["returns"]["type"] == "galloper_status").lower()
    described = ", ".join(map(describe, parameters)) or "{0}"
    return f'{{"{name}", {gives_status}, call_{name}, {len(parameters)}, {{{described}}}}},'


lines = [
    '#include "calls.h"',
    *(
        f"static void release_{bare(name)}(void *output) {{ {free}(*({name} **)output); }}"
        for name, free in FREES.items()
        if free
    ),
    *map(caller, API["functions"]),
    "const function functions[] = {",
    *map(row, API["functions"]),
    "};",
    f"const int function_count = {len(API['functions'])};",
]
Path(sys.argv[2]).write_text("\n".join(lines) + "\n", "utf-8")
