"""Writes NOTICES.txt from the dependencies of every build of the program.

With --check it writes nothing, and fails if the file is out of date. What is linked in but is no
crate has its notice in scripts/notices/, under a first line that names it.
"""

import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "NOTICES.txt"
TARGETS = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
]
# It is only a build dependency, but it carries the source of Luau.
LUAU = "luau0-src"
FILE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense")
MIT_WORDS = "Permission is hereby granted, free of charge"
INTRODUCTION = """\
This program is chipwalk. It holds the font and the libraries below, or those of them that its
system needs. Their notices follow the list, and have to go with every copy of the program.
The source of each library is at the address in its notice, and none has been changed.
"""


@dataclass(frozen=True)
class Part:
    """Something that the program holds."""

    name: str
    license: str
    address: str
    texts: list[str]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, text=True)


def linked_crates() -> list[Any]:
    """What `cargo metadata` says of each crate that is in some build."""
    listed: set[tuple[str, ...]] = set()
    for target in TARGETS:
        tree = cargo("tree", "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
        listed |= {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [
        crate
        for crate in crates
        if crate["name"] == LUAU
        or (crate["source"] and (crate["name"], "v" + crate["version"]) in listed)
    ]


def texts_in(folder: Path, pattern: str) -> list[str]:
    files = [file for file in folder.glob(pattern) if file.name.lower().startswith(FILE_NAMES)]
    return [file.read_text(errors="replace").strip() for file in sorted(files) if file.is_file()]


def part_of(crate: Any) -> Part:
    folder, expression = Path(crate["manifest_path"]).parent, crate["license"]
    texts = texts_in(folder, "*") + texts_in(folder, "LICENSES/*")
    # Where there is a choice of licenses, chipwalk takes MIT.
    if "MIT" in expression and "AND" not in expression:
        expression = "MIT"
        texts = [text for text in texts if MIT_WORDS in " ".join(text.split())]
    if not texts:
        texts = [usual_text(expression, crate)]
    # gilrs holds SDL's list of gamepads.
    texts += texts_in(folder, "SDL_GameControllerDB/*")
    name = f"{'Luau' if crate['name'] == LUAU else crate['name']} {crate['version']}"
    return Part(name, expression, crate["repository"] or crate["homepage"] or "", texts)


def usual_text(expression: str, crate: Any) -> str:
    """The license of a crate that names one but has no file of it."""
    if expression == "MIT":
        text = (ROOT / "LICENSE-MIT").read_text()
        authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
        holders = authors or f"the authors of {crate['name']}"
        return f"Copyright (c) {holders}\n\n{text[text.index(MIT_WORDS) :].strip()}"
    if "Apache-2.0" in expression:
        return (ROOT / "LICENSE-APACHE").read_text().strip()
    if expression == "MPL-2.0":
        return "Under the Mozilla Public License, v. 2.0, which is at https://mozilla.org/MPL/2.0/"
    sys.exit(f"{crate['name']} is under {expression}, and has no file that says what that is")


def other_parts() -> list[Part]:
    own = Part("chipwalk", "MIT OR Apache-2.0", "", [(ROOT / "LICENSE-MIT").read_text().strip()])
    parts = [own]
    for file in sorted((ROOT / "scripts/notices").iterdir()):
        heading, text = file.read_text().split("\n", 1)
        name, expression, address = heading.split(" | ")
        parts.append(Part(name, expression, address, [text.strip()]))
    return parts


def notices() -> str:
    parts = other_parts() + sorted(map(part_of, linked_crates()), key=lambda part: part.name)
    # Many have the same text, apart from where its lines break.
    holders: dict[str, list[Part]] = defaultdict(list)
    texts: dict[str, str] = {}
    for part in parts:
        for text in part.texts:
            words = " ".join(text.split())
            holders[words].append(part)
            texts.setdefault(words, text)
    sections = [INTRODUCTION, "".join(f"* {part.name}: {part.license}\n" for part in parts)]
    # Texts of a like length are nearly the same, and compress well side by side.
    for words, text in sorted(texts.items(), key=lambda item: len(item[0])):
        heading = "".join(f"{part.name} {part.address}".strip() + "\n" for part in holders[words])
        sections.append(f"{'=' * 80}\n{heading}{'-' * 80}\n{text}\n")
    return "\n".join(sections)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        OUTPUT.write_text(notices())
    elif OUTPUT.read_text() != notices():
        sys.exit("NOTICES.txt is out of date; run python3 scripts/notices.py")
