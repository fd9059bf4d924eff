"""The side of a bridge that talks to orbitlab: one JSON line in, and one pose out."""

import json
import sys
from dataclasses import dataclass, replace
from math import dist, isfinite
from typing import Any, Protocol

Vector = tuple[float, float, float]
Setting = float | bool | str


@dataclass(frozen=True)
class Pose:
    eye: Vector = (0, 0, 5)
    target: Vector = (0, 0, 0)
    up: Vector = (0, 1, 0)
    fov_deg: float = 45

    def is_sound(self) -> bool:
        distance = dist(self.eye, self.target)
        return 1e-100 < distance < 1e100 and all(map(isfinite, self.up)) and any(self.up)


class Driver(Protocol):
    """A library's camera. Pixels count from the top left, and a drag is rotate, pan or zoom."""

    def go_to(self, pose: Pose, world_up: Vector) -> None: ...
    def configure(self, key: str, value: Setting) -> None: ...
    def resize(self, width_px: float, height_px: float) -> None: ...
    def press(self, drag: str, x: float, y: float) -> None: ...
    def move(self, x: float, y: float) -> None: ...
    def release(self, drag: str, x: float, y: float) -> None: ...
    def wheel(self, notches: float, x: float, y: float) -> None: ...
    def pose(self) -> Pose: ...


def answer_of(pose: Pose) -> str:
    vectors = {"eye": pose.eye, "target": pose.target, "up": pose.up}
    return json.dumps({k: [x if isfinite(x) else None for x in v] for k, v in vectors.items()})


def serve(name: str, summary: str, parameters: list[dict[str, Any]], driver: Driver) -> None:
    """Runs until the input ends. These libraries do not coast, so a frame changes nothing."""
    about = {"orbitlab": 1, "name": name, "summary": summary, "parameters": parameters}
    print(json.dumps(about), flush=True)
    sound_pose, world_up = Pose(), Pose().up
    drag, x, y = "", 0.0, 0.0
    driver.resize(800, 600)
    driver.go_to(sound_pose, world_up)
    answer = answer_of(sound_pose)
    for line in sys.stdin:
        e = json.loads(line)
        event = e["event"]
        if drag and event in ("release", "cancel", "rotate", "pan", "zoom", "pose"):
            driver.release(drag, x, y)
            drag = ""
        if event in ("rotate", "pan", "zoom"):
            drag, x, y = event, e["x"], e["y"]
            driver.press(drag, x, y)
        elif event == "move":
            x, y = e["x"], e["y"]
            driver.move(x, y)
        elif event == "wheel":
            driver.wheel(e["amount"], e["x"], e["y"])
        elif event == "pose":
            given = {key: e[key] for key in ("eye", "target", "up", "fov_deg") if key in e}
            driver.go_to(replace(sound_pose, **given), world_up)
        elif event == "world" and tuple(e["up"]) != world_up:
            world_up = tuple(e["up"])
            driver.go_to(sound_pose, world_up)
        elif event == "resize":
            driver.resize(e["x"], e["y"])
        elif event == "set":
            driver.configure(e["key"], e["value"])
        if event != "frame":
            pose = driver.pose()
            sound_pose = pose if pose.is_sound() else sound_pose
            answer = answer_of(pose)
        print(answer, flush=True)
