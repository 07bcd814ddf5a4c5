"""Declarations for LuaJIT's FFI, which reads plain C."""

from .api import NOTICE, Api, lines

LOADER = """\
-- On Linux the name with the ABI's version is there even without the development files.
return ffi.load(ffi.os == "Linux" and "libgalloper.so.1" or "galloper")"""


def declaration(kind: str, name: str) -> str:
    return kind + name if kind.endswith("*") else f"{kind} {name}"


def declarations(api: Api) -> str:
    out = [f"-- {NOTICE}", 'local ffi = require("ffi")', "", "ffi.cdef([["]
    out += [f"typedef struct {name} {name};" for name in api.handles]
    out += [f"typedef {api.resolve(name)} {name};" for name in api.typedefs]
    for enum in api.enums:
        out += ["", f"enum {enum['name']} {{"]
        out += [f"    {value['name']} = {value['value']}," for value in enum["values"]]
        out += ["};"]
    for name, struct in api.structs.items():
        out += ["", f"typedef struct {name} {{"]
        for field in struct["fields"]:
            bounds = f"[{field['count']}]" if field["count"] else ""
            out += [f"    {field['type']} {field['name']}{bounds};"]
        out += [f"}} {name};"]
    out += [""]
    for function in api.functions:
        parameters = ", ".join(declaration(p["type"], p["name"]) for p in function["parameters"])
        head = declaration(function["returns"]["type"], function["name"])
        out += [f"{head}({parameters or 'void'});"]
    return lines([*out, "]])", "", LOADER])
