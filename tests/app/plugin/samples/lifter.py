"""A program plug-in whose wheel lifts the eye. Certain amounts make it misbehave instead.

LIFTER_FIRST_LINE replaces its first line, and LIFTER_FOLDER names a folder for its files.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

BUILD_NUMBER = 1
PARAMETERS = [
    {"key": "lift", "default": 1, "min": 0, "max": 10},
    {"key": "shiny", "default": False},
    {"key": "style", "choices": ["plain", "fancy"], "default": "plain"},
]

folder = Path(os.environ["LIFTER_FOLDER"])
pose: dict[str, Any] = {"eye": [0, 0, 1], "target": [0, 0, 0], "up": [0, 1, 0]}
settings: dict[str, Any] = {"lift": 1}


def turn_wheel(amount: float) -> None:
    if amount == 13:
        raise ValueError("unlucky")
    if amount == 14:
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        (folder / "writing").write_text(f"{os.getpid()} {child.pid}")
        (folder / "writing").rename(folder / "pids")
        time.sleep(600)
    elif amount == 15:
        print({"amount": amount})
    elif amount == 16:
        pose["eye"][0] = float("nan")
    elif amount == 17:
        pose.update(moving=True, fov_deg=20)
    elif amount == 18:
        while not (folder / "gate").exists():
            time.sleep(0.005)
    elif amount == 19:
        pose["eye"] = [1, 2]
    else:
        print("lifting")
        pose["eye"][1] += amount * settings["lift"] * BUILD_NUMBER


first_line = json.dumps({"orbitlab": 1, "name": "lifter", "parameters": PARAMETERS})
print(os.environ.get("LIFTER_FIRST_LINE", first_line), flush=True)
with (folder / "lines").open("a", buffering=1) as lines:
    for line in sys.stdin:
        lines.write(line)
        event = json.loads(line)
        if event["event"] == "pose":
            pose = {key: event[key] for key in ("eye", "target", "up")}
        elif event["event"] == "set":
            settings[event["key"]] = event["value"]
        elif event["event"] == "wheel":
            turn_wheel(event["amount"])
        print(json.dumps(pose), flush=True)
