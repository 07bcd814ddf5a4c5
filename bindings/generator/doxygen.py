"""Turns Doxygen's XML for the public headers into the API description."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from graphlib import TopologicalSorter
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .api import (
    NOTICE,
    Declared,
    Description,
    Enum,
    Field,
    Function,
    Handle,
    Parameter,
    Struct,
    Typed,
    Typedef,
    Value,
)

SIZES = {"char": 1, "int32_t": 4, "uint64_t": 8, "double": 8}
LENGTH_NAMES = ("size", "count", "capacity")

SETTINGS = """
FILE_PATTERNS = *.h
OPTIMIZE_OUTPUT_FOR_C = YES
MACRO_EXPANSION = YES
PREDEFINED = GALLOPER_API= GALLOPER_BEGIN_DECLS= GALLOPER_END_DECLS=
EXTRACT_ALL = YES
GENERATE_HTML = NO
GENERATE_LATEX = NO
GENERATE_XML = YES
XML_PROGRAMLISTING = NO
HAVE_DOT = NO
QUIET = YES
"""


class DescriptionError(Exception):
    """The headers cannot be described."""


def read_compounds(headers: Path) -> list[Element]:
    with tempfile.TemporaryDirectory() as output:
        settings = f'{SETTINGS}OUTPUT_DIRECTORY = "{output}"\n'
        try:
            run = subprocess.run(
                ["doxygen", "-"],
                input=settings,
                cwd=headers,
                text=True,
                capture_output=True,
                check=False,
            )
        except FileNotFoundError:
            raise DescriptionError("Doxygen is needed, and is not on the PATH") from None
        if run.returncode:
            raise DescriptionError(f"Doxygen failed:\n{run.stderr}")
        paths = sorted(Path(output, "xml").glob("*.xml"))
        return [found for path in paths for found in ElementTree.parse(path).iter("compounddef")]


def text_of(parent: Element, path: str) -> str:
    return " ".join("".join(t for found in parent.findall(path) for t in found.itertext()).split())


def markdown(element: Element) -> str:
    """Prose, without the notes on parameters and results. NUL stands for a line break."""
    inner = (element.text or "") + "".join(markdown(c) + (c.tail or "") for c in element)
    if element.tag == "parameterlist" or element.get("kind") == "return":
        return ""
    if element.tag == "computeroutput":
        return f"`{inner}`"
    if element.tag == "listitem":
        return "- " + inner.strip("\0 \n") + "\0"
    return inner + "\0\0" if element.tag == "para" else inner


def prose(parent: Element, *paths: str) -> str:
    text = "".join(markdown(found) for path in paths for found in parent.findall(path))
    text = "\n".join(" ".join(line.split()) for line in text.split("\0"))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def doc_of(element: Element) -> str:
    return prose(element, "briefdescription", "detaileddescription")


def declared(member: Element, header: str) -> Declared:
    return {"name": text_of(member, "name"), "header": header, "doc": doc_of(member)}


def typed(element: Element) -> Typed:
    spelling = text_of(element, "type")
    words = [word for word in re.findall(r"\w+", spelling) if word != "const"]
    if len(words) != 1:
        raise DescriptionError(f"the type {spelling!r} cannot be bound")
    return {
        "type": spelling,
        "base": words[0],
        "const": spelling.startswith("const "),
        "pointers": spelling.count("*"),
    }


def describe_value(value: Element) -> Value:
    name = text_of(value, "name")
    number = re.fullmatch(r"= *(-?\d+)", text_of(value, "initializer"))
    if not number:
        raise DescriptionError(f"{name} needs an explicit decimal value")
    return {"name": name, "value": int(number[1]), "doc": doc_of(value)}


def describe_enums(members: list[tuple[Element, Declared]], typedefs: list[Typedef]) -> list[Enum]:
    """A typedef's comment names its enum, and that of a GALLOPER_NAMES_ constant names either."""
    values = {
        about["name"]: [describe_value(value) for value in member.findall("enumvalue")]
        for member, about in members
    }
    typedef_of = {
        enum: typedef["name"]
        for typedef in typedefs
        for enum in re.findall(r"one of (\w+_values)", typedef["doc"])
    }
    names_of = {value["doc"]: value["name"] for value in values["galloper_names_values"]}
    enums: list[Enum] = []
    for _, about in members:
        name = about["name"]
        enums.append(
            {
                "name": name,
                "header": about["header"],
                "doc": about["doc"],
                "typedef": typedef_of.get(name),
                "names": names_of.get(typedef_of.get(name, name)),
                "values": values[name],
            }
        )
    return enums


def describe_structs(
    compounds: list[Element], headers: dict[str, str], typedefs: list[Typedef]
) -> Iterator[Struct]:
    """Each struct comes after those that it contains. None has padding, so offsets are sums."""
    by_name = {text_of(compound, "compoundname"): compound for compound in compounds}
    contained = {
        name: [t for field in compound.iter("memberdef") if (t := typed(field)["base"]) in by_name]
        for name, compound in by_name.items()
    }
    sizes = SIZES | {typedef["name"]: SIZES[typedef["type"]] for typedef in typedefs}
    for name in TopologicalSorter(contained).static_order():
        fields: list[Field] = []
        size = 0
        for member in by_name[name].iter("memberdef"):
            kind = text_of(member, "type")
            if kind not in sizes:
                raise DescriptionError(
                    f"{name} has a field of type {kind!r}, which cannot be bound"
                )
            bounds = text_of(member, "argsstring").strip("[]")
            count = int(bounds) if bounds else None
            fields.append(
                {
                    "name": text_of(member, "name"),
                    "type": kind,
                    "count": count,
                    "offset": size,
                    "doc": doc_of(member),
                }
            )
            size += sizes[kind] * (count or 1)
        sizes[name] = size
        doc = doc_of(by_name[name])
        yield {"name": name, "header": headers[name], "doc": doc, "size": size, "fields": fields}


def may_be_null(function: str, parameter: str, doc: str) -> bool:
    """Whether a pointer may be NULL: by its own description, or by the conventions in base.h."""
    everywhere = parameter in ("error", "length", "buffer") or function.endswith("_free")
    return everywhere or "may be null" in doc.lower()


def describe_parameters(member: Element, handles: set[str]) -> Iterator[Parameter]:
    docs = {
        text_of(item, ".//parametername"): prose(item, "parameterdescription")
        for item in member.iter("parameteritem")
    }
    function = text_of(member, "name")
    listed = [found for found in member.findall("param") if text_of(found, "declname")]
    for index, element in enumerate(listed):
        name, kind = text_of(element, "declname"), typed(element)
        doc = docs.get(name, "")
        # A handle is a pointer already, so it takes a second star to point at one.
        points = kind["pointers"] > (kind["base"] in handles)
        counts = [text_of(after, "declname") for after in listed[index + 1 : index + 2]]
        is_array = points and counts and counts[0] in LENGTH_NAMES
        is_array = is_array and not typed(listed[index + 1])["pointers"]
        yield {
            "name": name,
            "type": kind["type"],
            "base": kind["base"],
            "const": kind["const"],
            "pointers": kind["pointers"],
            "direction": "out" if points and not kind["const"] else "in",
            "length": counts[0] if is_array else None,
            "nullable": kind["pointers"] > 0 and may_be_null(function, name, doc),
            "doc": doc,
        }


def describe_functions(
    members: list[tuple[Element, Declared]], handles: set[str]
) -> Iterator[Function]:
    # A handle that is returned is always borrowed. Unless it is const, it is part of another, and
    # one of its type that comes out of a handle through a pointer is borrowed too.
    returned = [typed(member) for member, _ in members]
    lent = {kind["base"] for kind in returned if not kind["const"]} & handles
    for member, about in members:
        kind = typed(member)
        parameters = list(describe_parameters(member, handles))
        given = {p["base"] for p in parameters if p["direction"] == "out"}
        taken = {p["base"] for p in parameters if p["direction"] == "in"}
        yield {
            "name": about["name"],
            "header": about["header"],
            "doc": about["doc"],
            "returns": {
                "type": kind["type"],
                "base": kind["base"],
                "const": kind["const"],
                "pointers": kind["pointers"],
                "nullable": kind["pointers"] > 0 and "never NULL" not in about["doc"],
                "doc": prose(member, ".//simplesect[@kind='return']/para"),
            },
            "parameters": parameters,
            "lends": kind["base"] in handles or bool(given & lent and taken & handles),
        }


def describe(headers: Path) -> Description:
    """Runs Doxygen over a folder of headers."""
    compounds = read_compounds(headers)
    files = {text_of(c, "compoundname"): c for c in compounds if c.get("kind") == "file"}
    structs = [compound for compound in compounds if compound.get("kind") == "struct"]
    struct_names = {text_of(struct, "compoundname") for struct in structs}

    def members(kind: str) -> list[tuple[Element, Declared]]:
        return [
            (member, declared(member, header))
            for header, file in files.items()
            for member in file.findall(f".//memberdef[@kind='{kind}']")
        ]

    function_names = {about["name"] for _, about in members("function")}
    handles: list[Handle] = []
    typedefs: list[Typedef] = []
    for member, about in members("typedef"):
        name, header, doc = about["name"], about["header"], about["doc"]
        kind = text_of(member, "type")
        if kind in SIZES:
            typedefs.append({"name": name, "header": header, "doc": doc, "type": kind})
        elif kind != f"struct {name}":
            raise DescriptionError(f"{name} is a {kind!r}, which cannot be bound")
        elif name not in struct_names:
            free = f"{name}_free" if f"{name}_free" in function_names else None
            handles.append({"name": name, "header": header, "doc": doc, "free": free})

    header_of = {about["name"]: about["header"] for _, about in members("typedef")}
    return {
        "notice": NOTICE,
        "format": 1,
        "headers": [{"name": name, "doc": doc_of(file)} for name, file in files.items()],
        "handles": handles,
        "typedefs": typedefs,
        "enums": describe_enums(members("enum"), typedefs),
        "structs": list(describe_structs(structs, header_of, typedefs)),
        "functions": list(describe_functions(members("function"), {h["name"] for h in handles})),
    }
