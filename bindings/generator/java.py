"""Declarations for Java, through JNA."""

from xml.sax.saxutils import escape

from .api import NOTICE, WIDTH, Api, Function, Parameter, Struct, comment, lines, pascal

SCALARS = {"void": "void", "char": "byte", "int32_t": "int", "uint64_t": "long", "double": "double"}

OPENING = """\
package galloper;

import com.sun.jna.*;
import com.sun.jna.ptr.*;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The library's constants, structs and functions. A handle is a Pointer. */
public interface Galloper extends Library {
    /** The library itself. */
    Galloper LIB = load();

    // JNA 5.13 passes a String in the locale's charset, whatever OPTION_STRING_ENCODING says.
    private static Galloper load() {
        var mapper = new DefaultTypeMapper();
        mapper.addToNativeConverter(String.class, new ToNativeConverter() {
            @Override
            public Object toNative(Object text, ToNativeContext context) {
                return text == null ? null : (text + "\\0").getBytes(StandardCharsets.UTF_8);
            }

            @Override
            public Class<?> nativeType() {
                return byte[].class;
            }
        });
        return Native.load("galloper", Galloper.class, Map.of(OPTION_TYPE_MAPPER, mapper));
    }"""


def javadoc(doc: str, indent: str) -> list[str]:
    line = f"{indent}/** {escape(doc)} */"
    if len(line) <= WIDTH and "\n" not in line:
        return [line]
    return [f"{indent}/**", *comment(escape(doc), f"{indent} * "), f"{indent} */"]


def type_name(api: Api, base: str) -> str:
    if base in api.handles:
        return "Pointer"
    # The prefix keeps galloper_error clear of java.lang.Error.
    return "Galloper" + pascal(base) if base in api.structs else SCALARS[api.resolve(base)]


def parameter_type(api: Api, parameter: Parameter) -> str:
    base, is_out = parameter["base"], parameter["direction"] == "out"
    name = type_name(api, base)
    if base == "void":
        return "java.nio.Buffer" if is_out else "byte[]"
    if parameter["length"]:
        return f"{name}[]"
    if base == "char":
        return "String"
    return f"{name.title()}ByReference" if is_out and base not in api.structs else name


def structure(api: Api, struct: Struct) -> list[str]:
    order = ", ".join(f'"{field["name"]}"' for field in struct["fields"])
    out = ["", *javadoc(struct["doc"], "    "), f"    @Structure.FieldOrder({{{order}}})"]
    out += [f"    class {type_name(api, struct['name'])} extends Structure {{"]
    for field in struct["fields"]:
        kind, name = type_name(api, field["type"]), field["name"]
        out += javadoc(field["doc"], "        ")
        if field["count"]:
            out += [f"        public {kind}[] {name} = new {kind}[{field['count']}];"]
        else:
            out += [f"        public {kind} {name};"]
    return [*out, "    }"]


def method(api: Api, function: Function) -> list[str]:
    base = function["returns"]["base"]
    result = "String" if base == "char" else type_name(api, base)
    parameters = ", ".join(f"{parameter_type(api, p)} {p['name']}" for p in function["parameters"])
    return [
        "",
        *javadoc(function["doc"], "    "),
        f"    {result} {function['name']}({parameters});",
    ]


def declarations(api: Api) -> str:
    out = [f"// {NOTICE}", OPENING]
    for enum in api.enums:
        out += [""]
        for value in enum["values"]:
            out += [*javadoc(value["doc"], "    "), f"    int {value['name']} = {value['value']};"]
    for struct in api.structs.values():
        out += structure(api, struct)
    for function in api.functions:
        out += method(api, function)
    return lines([*out, "}"])
