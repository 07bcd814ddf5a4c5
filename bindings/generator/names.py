"""The library's own tables of names: each value's C name in lower case, without its prefix."""

import re
from os.path import commonprefix

from .api import NOTICE, Api, Enum, bare, lines

# What a message calls a value, where the name of its enumeration would not do.
NOUNS = {
    "length": "named length",
    "about": "question about a setting",
    "special": "special result",
    "when": "time",
    "verb": "step",
    "damage": "answer to damage",
    "known": "state of an estimate",
}


def spellings(enum: Enum, subject: str) -> list[str]:
    names = [value["name"] for value in enum["values"]]
    prefix = commonprefix(names).rpartition("_")[0] + "_"
    words = [name.removeprefix(prefix).lower() for name in names]
    if subject == "status":
        return [re.sub("^error_", "", word) for word in words]
    return [word.replace("_", "-") for word in words] if subject == "preset" else words


def tables(api: Api) -> str:
    parts = [
        f"/* {NOTICE} */",
        "/* clang-format off */",
        "#include <galloper/galloper.h>",
        "",
        "typedef struct named {",
        "    int32_t value;",
        "    const char *text;",
        "} named;",
    ]
    sets = []
    for enum in api.enums:
        if not enum["names"]:
            continue
        subject = bare(enum["names"]).removeprefix("NAMES_").lower()
        parts += ["", f"static const named {subject}_names[] = {{"]
        for value, text in zip(enum["values"], spellings(enum, subject), strict=True):
            parts.append(f'    {{{value["name"]}, "{text}"}},')
        parts.append("};")
        noun, count = NOUNS.get(subject, subject), len(enum["values"])
        sets.append(f'    [{enum["names"]}] = {{"{noun}", {subject}_names, {count}}},')
    parts += ["", "static const struct {", "    const char *noun;", "    const named *names;"]
    return lines([*parts, "    int32_t count;", "} sets[] = {", *sets, "};"])
