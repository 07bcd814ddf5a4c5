"""The jar and the NuGet package, each in an empty project outside the checkout.

.ci/checks/packages builds them in the folder GALLOPER_PACKAGES, and runs this. It leaves Mono and
Windows to .ci/release-checks/hosts, which gives the paths WINDOWS_JAVA and WINDOWS_DOTNET.
"""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["GALLOPER_PACKAGES"])
VERSION = re.findall(r"\bversion: '(.*)'", (ROOT / "meson.build").read_text())[0]
JAR, NUGET = BUILT / f"galloper-{VERSION}.jar", BUILT / f"Galloper.{VERSION}.nupkg"
GAMES = [ROOT / f"tests/data/games/{name}.jsonl" for name in ("quatre-bras", "tape-tricorne")]
WINE = ROOT / ".ci/on-windows"
COMMANDS = {
    # Without -Xrs, the check of JNI complains of the signals that a background job ignores.
    "java on linux": ["java", "-Xcheck:jni", "-Xrs", "-cp", "galloper.jar:."],
    "java on windows": [WINE, os.environ.get("WINDOWS_JAVA"), "-cp", "galloper.jar;."],
    "csharp on linux": ["dotnet", "out/Tool.dll"],
    "csharp on windows": [WINE, os.environ.get("WINDOWS_DOTNET"), "out/Tool.dll"],
}

PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <Nullable>enable</Nullable>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <RestoreSources>{source}</RestoreSources>
    <RestorePackagesPath>packages</RestorePackagesPath>
    <StartupObject>Chooser</StartupObject>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="Galloper" Version="[{version}]" /></ItemGroup>
</Project>"""
# One build serves all three programs.
CHOOSER = """using System.Reflection;
static class Chooser
{
    static void Main(string[] args)
    {
        var flags = BindingFlags.Static | BindingFlags.NonPublic;
        var main = System.Type.GetType(args[0])!.GetMethod("Main", flags)!;
        main.Invoke(null, main.GetParameters().Length > 0 ? new[] { args[1..] } : null);
    }
}"""


def run(folder, *command):
    # Text must cross as UTF-8 even where the locale has none.
    environment = os.environ | {"LC_ALL": "C", "LD_LIBRARY_PATH": ""}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def blocks(page, language):
    text = (ROOT / "doc/reference/programming" / page).read_text()
    return re.findall(f"```{language}\n(.*?)```", text, re.S)


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    folder = tmp_path_factory.mktemp("java")
    shutil.copy(JAR, folder / "galloper.jar")
    shutil.copy(ROOT / "examples/java/Play.java", folder)
    shutil.copy(ROOT / "bindings/java/tests/Checks.java", folder)
    (folder / "Battle.java").write_text(blocks("java.md", "java")[0])
    options = ["--release", "11", "-Xlint:all", "-Werror", "-cp", "galloper.jar"]
    run(folder, "javac", *options, *folder.glob("*.java"))
    return folder


@pytest.fixture(scope="module")
def csharp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("csharp")
    (folder / "Tool.csproj").write_text(PROJECT.format(source=BUILT, version=VERSION))
    (folder / "Chooser.cs").write_text(CHOOSER)
    shutil.copy(ROOT / "examples/csharp/Play.cs", folder)
    shutil.copy(ROOT / "bindings/csharp/tests/Checks.cs", folder)
    usings, statements = blocks("csharp.md", "csharp")[0].split("\n\n", 1)
    battle = f"{usings}\nstatic class Battle {{ static void Main() {{\n{statements}}} }}"
    (folder / "Battle.cs").write_text(battle)
    run(folder, "dotnet", "build", "--disable-build-servers", "--output", "out")
    return folder


@pytest.fixture(params=COMMANDS)
def host(request):
    """Its language, and a function that runs one of the three programs."""
    language = request.param.split()[0]
    folder = request.getfixturevalue(language)
    return language, lambda *arguments: run(folder, *COMMANDS[request.param], *arguments)


@pytest.fixture(scope="module")
def in_c(tmp_path_factory):
    """What C prints for each game."""
    play, prefix = tmp_path_factory.mktemp("c") / "play", BUILT / "linux"
    sources = [ROOT / "bindings/tests/play.c", prefix / "lib/libgalloper.a"]
    run(ROOT, "cc", f"-I{prefix}/include", *sources, "-ljansson", "-lm", "-o", play)
    printed = {game: run(ROOT, play, game) for game in GAMES}
    assert all(re.search("hash [0-9a-f]{64}$", lines[-1]) for lines in printed.values())
    return printed


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_dice_messages_and_hash_are_those_of_c(host, game, in_c):
    _, start = host
    assert start("Play", game) == in_c[game]


def test_the_manuals_program_prints_what_it_says(host):
    language, start = host
    assert start("Battle") == blocks(f"{language}.md", "text")[0].splitlines()


def test_every_check_passes(host):
    language, start = host
    (source,) = (ROOT / "bindings" / language / "tests").glob("Checks.*")
    names = re.findall(r"static void ([Cc]heck\w+)", source.read_text())
    assert sorted(start("Checks")) == sorted(names) != []


def test_mono_plays_from_the_unzipped_package_as_unity_would(tmp_path, in_c):
    with zipfile.ZipFile(NUGET) as package:
        for name in filter(lambda name: name.endswith((".dll", ".so")), package.namelist()):
            (tmp_path / Path(name).name).write_bytes(package.read(name))
    references = ["-r:Galloper.dll", "-r:Facades/netstandard.dll"]
    run(tmp_path, "mcs", *references, "-out:play.exe", ROOT / "examples/csharp/Play.cs")
    assert run(tmp_path, "mono", "play.exe", GAMES[0]) == in_c[GAMES[0]]


def test_swapped_handles_do_not_compile(java, tmp_path):
    swapped = "Object start(Rules rules, Scenario scenario) { return new Game(scenario, rules); }"
    (tmp_path / "S.java").write_text(f"import galloper.*; class S {{ {swapped} }}")
    with pytest.raises(AssertionError, match="Scenario cannot be converted|no suitable"):
        run(tmp_path, "javac", "-cp", java / "galloper.jar", "S.java")


@pytest.mark.parametrize("built", [JAR, NUGET], ids=["jar", "nuget"])
def test_the_native_libraries_need_only_the_system(built, tmp_path):
    with zipfile.ZipFile(built) as package:
        package.extractall(tmp_path)
    (linux,), (windows,) = tmp_path.rglob("*.so"), tmp_path.glob("**/native/*.dll")
    headers = "\n".join(run(tmp_path, "objdump", "-p", linux, windows))
    needed = set(re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", headers))
    assert needed == {"libc.so.6", "libm.so.6", "ADVAPI32.dll", "KERNEL32.dll", "msvcrt.dll"}
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))) <= 33
    assert [path.name for path in tmp_path.rglob("libsodium.txt")] == ["libsodium.txt"]
