"""Records the logs in this folder from the real libraries, through cameras/bridges.

Install those with `./run peers score`, and then, from the root of the checkout:

    PATH=$PWD/.deps/peers/bin:$PATH python3 tests/app/fit/real_logs/record.py
"""

import json
import subprocess
from dataclasses import dataclass, field
from math import cos, pi, sin
from pathlib import Path
from random import Random
from typing import Any

FOLDER = Path(__file__).resolve().parent
BRIDGES = FOLDER.parents[3] / "cameras" / "bridges"
HEADER = "time,event,x,y,amount,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z"

Line = dict[str, Any]


@dataclass
class Take:
    bridge: str
    settings: dict[str, float | bool | str] = field(default_factory=dict)
    size_px: tuple[int, int] = (900, 650)
    eye: tuple[float, float, float] = (3, 1.5, 5)
    up: tuple[float, float, float] = (0, 1, 0)
    fov_deg: float = 45
    reach: float = 0.3  # How far the pointer strays from the middle, in smaller sides.
    mouse_hz: float = 45
    frame_hz: float = 0  # 0 for a camera that needs no frames.
    drags: int = 2
    rest_s: float = 0.7
    zooms: bool = False
    seed: int = 1


def input_of(take: Take) -> list[Line]:
    """Drags of a second each along Lissajous curves, in whole pixels."""
    random = Random(take.seed)
    reach_px = take.reach * min(take.size_px)
    middle = [side / 2 for side in take.size_px]
    lines: list[Line] = []
    start_s = 0.05
    for _ in range(take.drags):
        waves = [(random.uniform(0.4, 1.3), random.uniform(0, 2 * pi)) for _ in range(2)]
        for i in range(int(take.mouse_hz) + 1):
            t = i / take.mouse_hz
            eased = (1 - cos(pi * t)) / 2
            x, y = (
                round(at + reach_px * sin(2 * pi * turns * eased + phase))
                for at, (turns, phase) in zip(middle, waves, strict=True)
            )
            if i == 0 or (x, y) != (lines[-1]["x"], lines[-1]["y"]):
                event = "move" if i else "rotate"
                lines.append({"time": start_s + t, "event": event, "x": x, "y": y})
        lines.append({**lines[-1], "time": start_s + 1.005, "event": "release"})
        if take.zooms:
            lines.append({**lines[-1], "time": start_s + 1.1, "event": "wheel", "amount": -1})
        start_s += 1 + take.rest_s
    frames = range(int(start_s * take.frame_hz))
    lines += [{"time": (i + 0.3) / take.frame_hz, "event": "frame"} for i in frames]
    return sorted(({**line, "time": round(line["time"], 4)} for line in lines), key=time_of)


def time_of(line: Line) -> float:
    return float(line["time"])


def log_of(take: Take) -> str:
    """The log is right-handed, whatever the library is."""
    signs = (1, 1, -1 if take.bridge == "real-babylon.mjs" else 1)
    eye, up = ([a * b for a, b in zip(v, signs, strict=True)] for v in (take.eye, take.up))
    resize = {"time": 0, "event": "resize", "x": take.size_px[0], "y": take.size_px[1]}
    setup: list[Line] = [resize, {"event": "world", "up": up, "scene_radius": 1}]
    setup += [{"event": "set", "key": key, "value": v} for key, v in take.settings.items()]
    # The logs give the pose after each move, so the library must get each one.
    setup.append({"event": "set", "key": "merge_input", "value": False})
    pose = {"event": "pose", "eye": eye, "target": [0, 0, 0], "up": up, "fov_deg": take.fov_deg}
    lines = input_of(take)
    output = subprocess.run(
        ["node" if take.bridge.endswith(".mjs") else "python3", BRIDGES / take.bridge],
        input="".join(json.dumps(line) + "\n" for line in [*setup, pose, *lines]),
        capture_output=True,
        check=True,
        text=True,
    ).stdout
    answers = [json.loads(text) for text in output.splitlines()[1 + len(setup) :]]
    rows = [HEADER]
    for line, answer in zip([resize, *lines], answers, strict=True):
        cells = [str(line.get(key, "")) for key in ("time", "event", "x", "y", "amount")]
        for key in ("eye", "target", "up"):
            numbers = (round(a * b, 6) + 0.0 for a, b in zip(answer[key], signs, strict=True))
            cells += [f"{number:.9g}" for number in numbers]
        rows.append(",".join(cells))
    return "\n".join(rows) + "\n"


def matplotlib(size_px: tuple[int, int], **settings: float | str) -> Take:
    return Take("real-matplotlib.py", {**settings}, size_px, eye=(4, -7, 5), up=(0, 0, 1))


TAKES = {
    # As the presets are.
    "vtk": Take("real-vtk.py", zooms=True),
    "matplotlib": matplotlib((800, 600)),
    "three-arcball": Take(
        "real-three-arcball.mjs", {"enable_animations": False}, reach=0.48, zooms=True
    ),
    "babylon": Take("real-babylon.mjs", reach=0.1, frame_hz=60),
    "camera-controls": Take("real-camera-controls.mjs", reach=0.08, frame_hz=60, zooms=True),
    # With other settings.
    "vtk-terrain": Take("real-vtk.py", {"style": "terrain"}, (500, 800), reach=0.2),
    "vtk-terrain-poles": Take("real-vtk.py", {"style": "terrain"}, (640, 480), reach=0.4, seed=13),
    "matplotlib-azel": matplotlib((1000, 500), style="azel"),
    "matplotlib-sphere": matplotlib((1000, 500), style="sphere", trackball_size=0.8),
    "matplotlib-trackball": matplotlib((640, 480), style="trackball"),
    "three-arcball-wide": Take(
        "real-three-arcball.mjs",
        {"enable_animations": False, "radius_factor": 0.5, "rotate_speed": 1.5},
        (600, 900),
        fov_deg=75,
    ),
    "three-trackball": Take("real-three-trackball.mjs", {"rotate_speed": 2}, frame_hz=30),
    "three-orbit-damped": Take(
        "real-three-orbit.mjs",
        {"enable_damping": True, "rotate_speed": 0.5},
        reach=0.15,
        frame_hz=60,
    ),
}

if __name__ == "__main__":
    for name, each in TAKES.items():
        (FOLDER / f"{name}.csv").write_text(log_of(each))
