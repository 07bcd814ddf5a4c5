"""P/Invoke declarations for C#."""

from xml.sax.saxutils import escape

from .api import NOTICE, Api, Function, Handle, Parameter, Struct, comment, lines, pascal

# The default on 32-bit Windows is another.
CDECL = "CallingConvention = CallingConvention.Cdecl"
SCALARS = {
    "void": "void",
    "char": "byte",
    "int32_t": "int",
    "uint64_t": "ulong",
    "double": "double",
}
KEYWORDS = {"base", "event", "in", "lock", "object", "out", "params", "ref", "string"}


def summary(doc: str, indent: str) -> list[str]:
    return comment(f"<summary>{escape(doc)}</summary>", indent + "/// ")


def identifier(name: str) -> str:
    return "@" + name if name in KEYWORDS else name


def type_name(api: Api, base: str) -> str:
    if base in api.handles:
        return "IntPtr" if api.is_lent(base) else pascal(base) + "Handle"
    return pascal(base) if base in api.structs else SCALARS[api.resolve(base)]


def parameter_type(api: Api, parameter: Parameter) -> str:
    base, is_out = parameter["base"], parameter["direction"] == "out"
    name = type_name(api, base)
    if base == "void" and is_out:
        return "IntPtr"
    if parameter["length"]:
        element = "byte" if base == "void" else "IntPtr" if base in api.handles else name
        return f"[Out] {element}[]" if is_out else f"{element}[]"
    if base == "char":
        return "[MarshalAs(UnmanagedType.LPUTF8Str)] string"
    if is_out:
        return f"out {name}"
    return f"ref {name}" if base in api.structs else name


def handle_class(handle: Handle) -> list[str]:
    name = pascal(handle["name"]) + "Handle"
    return [
        *summary(handle["doc"], "    "),
        f"    public sealed class {name} : SafeHandle",
        "    {",
        f"        public {name}() : base(IntPtr.Zero, true) {{ }}",
        *summary("Wraps a handle that the library lends, and never frees it.", "        "),
        f"        public {name}(IntPtr lent) : base(IntPtr.Zero, false) {{ SetHandle(lent); }}",
        "        public override bool IsInvalid => handle == IntPtr.Zero;",
        "        protected override bool ReleaseHandle() { Free(handle); return true; }",
        f'        [DllImport(Native.Library, EntryPoint = "{handle["free"]}", {CDECL})]',
        "        static extern void Free(IntPtr handle);",
        "    }",
        "",
    ]


def structure(api: Api, struct: Struct) -> list[str]:
    out = summary(struct["doc"], "    ")
    out += ["    [StructLayout(LayoutKind.Sequential)]"]
    out += [f"    public struct {pascal(struct['name'])}", "    {"]
    for field in struct["fields"]:
        kind = type_name(api, field["type"])
        out += summary(field["doc"], "        ")
        if field["count"]:
            out += [f"        [MarshalAs(UnmanagedType.ByValArray, SizeConst = {field['count']})]"]
            kind += "[]"
        out += [f"        public {kind} {identifier(field['name'])};"]
    return [*out, "    }", ""]


def method(api: Api, function: Function) -> list[str]:
    returns = function["returns"]
    result = "IntPtr" if returns["pointers"] else type_name(api, returns["base"])
    parameters = ", ".join(
        f"{parameter_type(api, p)} {identifier(p['name'])}" for p in function["parameters"]
    )
    return [
        "",
        *summary(function["doc"], "        "),
        f"        [DllImport(Library, {CDECL})]",
        f"        public static extern {result} {function['name']}({parameters});",
    ]


def declarations(api: Api) -> str:
    owned = [handle for name, handle in api.handles.items() if not api.is_lent(name)]
    out = [f"// {NOTICE}", "using System;", "using System.Runtime.InteropServices;", ""]
    out += ["namespace Galloper", "{"]
    for handle in owned:
        out += handle_class(handle)
    for struct in api.structs.values():
        out += structure(api, struct)
    out += ["    /// <summary>The library's constants and functions.</summary>"]
    out += ["    public static class Native", "    {"]
    out += ['        internal const string Library = "galloper";']
    for enum in api.enums:
        out += [""]
        for value in enum["values"]:
            out += summary(value["doc"], "        ")
            out += [f"        public const int {value['name']} = {value['value']};"]
    # Dispose frees an owned handle. A second way to do it would free it twice.
    disposers = {handle["free"] for handle in owned}
    for function in api.functions:
        if function["name"] not in disposers:
            out += method(api, function)
    return lines([*out, "    }", "}"])
