"""Runs a program, and says what it cost."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scenes import ROOT

CHIPWALK = os.environ.get("CHIPWALK", str(ROOT / "target/release/chipwalk"))


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str

    @property
    def json(self) -> Any:
        return json.JSONDecoder().raw_decode(self.output[self.output.index("{") :])[0]


def run(*command: object, display: bool = False) -> Run:
    """Runs `command` to its end, under Xvfb if it needs a `display` and there is none."""
    server = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24"]
    prefix = server if display and "DISPLAY" not in os.environ else []
    with tempfile.TemporaryDirectory() as folder:
        peak = Path(folder) / "peak"
        homes = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], folder)
        started = time.perf_counter()
        done = subprocess.run(
            [*prefix, "/usr/bin/time", "-f", "%M", "-o", str(peak), *map(str, command)],
            capture_output=True,
            text=True,
            stdin=subprocess.DEVNULL,
            env={**os.environ, **homes, "QT_QPA_PLATFORM": "offscreen"},
            check=False,
        )
        seconds = time.perf_counter() - started
        if done.returncode:
            sys.exit(f"{command[0]} failed: {done.stderr.strip()[-400:]}")
        return Run(seconds, int(peak.read_text()) / 1024, done.stdout)
