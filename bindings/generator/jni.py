"""Both ends of JNI. A handle crosses as a long, and any other pointer as an array of bytes."""

from .api import NOTICE, Api, Function, Parameter, Typed, lines

SCALARS = {"void": "void", "int32_t": "int", "uint64_t": "long", "double": "double"}

OPENING = """\
#include <galloper/galloper.h>
#include <jni.h>

/* If memory runs out, an exception is left pending and the library is not called. */
static void *hold(JNIEnv *java, jbyteArray array)
{
    if (!array || (*java)->ExceptionCheck(java))
        return NULL;
    return (*java)->GetByteArrayElements(java, array, NULL);
}

static void release(JNIEnv *java, jbyteArray array, void *held, jint mode)
{
    if (held)
        (*java)->ReleaseByteArrayElements(java, array, held, mode);
}"""


def is_address(api: Api, kind: Typed) -> bool:
    return kind["base"] in api.handles and kind["pointers"] == 1


def parameter_type(api: Api, parameter: Parameter) -> str:
    if is_address(api, parameter):
        return "long"
    return "byte[]" if parameter["pointers"] else SCALARS[api.resolve(parameter["base"])]


def result_type(api: Api, function: Function) -> str:
    returns = function["returns"]
    if is_address(api, returns):
        return "long"
    return "String" if returns["pointers"] else SCALARS[api.resolve(returns["base"])]


def c_type(java: str) -> str:
    return {"void": "void", "byte[]": "jbyteArray"}.get(java, "j" + java.lower())


def declarations(api: Api) -> list[str]:
    out = []
    for function in api.functions:
        parameters = [f"{parameter_type(api, p)} {p['name']}_" for p in function["parameters"]]
        head = f"static native {result_type(api, function)} {function['name']}"
        out += [f"{head}({', '.join(parameters)});"]
    return out


def definition(api: Api, function: Function) -> list[str]:
    declared = ["JNIEnv *java", "jclass unused"]
    before, arguments, after = [], [], []
    for parameter in function["parameters"]:
        name, kind = parameter["name"], parameter_type(api, parameter)
        declared += [f"{c_type(kind)} {name}"]
        if kind == "byte[]":
            mode = "0" if parameter["direction"] == "out" else "JNI_ABORT"
            before += [f"void *{name}_held = hold(java, {name});"]
            arguments += [f"{name}_held"]
            after += [f"release(java, {name}, {name}_held, {mode});"]
        else:
            arguments += [f"(void *)(intptr_t){name}" if parameter["pointers"] else name]

    result = c_type(result_type(api, function))
    call = f"{function['name']}({', '.join(arguments)})"
    if result == "jstring":
        call = f"(*java)->NewStringUTF(java, {call})"
    elif function["returns"]["pointers"]:
        call = f"(intptr_t){call}"
    if result != "void":
        before += [f"{result} returned = 0;"]
        call = f"returned = {call}"
        after += ["return returned;"]
    symbol = "Java_galloper_C_" + function["name"].replace("_", "_1")
    body = [*before, "if (!(*java)->ExceptionCheck(java))", f"    {call};", *after]
    head = f"JNIEXPORT {result} JNICALL {symbol}({', '.join(declared)})"
    return ["", head, "{", *(f"    {line}" for line in body), "}"]


def definitions(api: Api) -> str:
    functions = [line for function in api.functions for line in definition(api, function)]
    return lines([f"/* {NOTICE} */", OPENING, *functions])
