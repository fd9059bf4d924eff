"""The side of a bridge that talks to orbitlab: one JSON line in, and one pose out."""

import json
import sys
from dataclasses import dataclass, replace
from math import dist, isfinite
from typing import Any, Protocol

from support.event_loop import Event, EventLoop

Vector = tuple[float, float, float]
Setting = float | bool | str

MERGE_INPUT = {
    "key": "merge_input",
    "kind": "toggle",
    "default": True,
    "help": "Merge the moves that come while a picture is drawn, as the library's window does.",
}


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


class Bridge:
    """Gives a driver the events of the protocol."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.loop = EventLoop()
        self.sound_pose, self.world_up = Pose(), Pose().up
        self.drag, self.x, self.y = "", 0.0, 0.0
        driver.resize(800, 600)
        driver.go_to(self.sound_pose, self.world_up)
        self.answer = answer_of(self.sound_pose)

    def answer_to(self, event: Event) -> str:
        for due in self.loop.due_after(event):
            self.handle(due)
            pose = self.driver.pose()
            self.sound_pose = pose if pose.is_sound() else self.sound_pose
            self.answer = answer_of(pose)
        return self.answer

    def handle(self, e: Event) -> None:
        event, driver = e["event"], self.driver
        if self.drag and event in ("release", "cancel", "rotate", "pan", "zoom", "pose"):
            driver.release(self.drag, self.x, self.y)
            self.drag = ""
        if event in ("rotate", "pan", "zoom"):
            self.drag, self.x, self.y = event, e["x"], e["y"]
            driver.press(self.drag, self.x, self.y)
        elif event == "move":
            self.x, self.y = e["x"], e["y"]
            driver.move(self.x, self.y)
        elif event == "wheel":
            driver.wheel(e["amount"], e["x"], e["y"])
        elif event == "pose":
            given = {key: e[key] for key in ("eye", "target", "up", "fov_deg") if key in e}
            driver.go_to(replace(self.sound_pose, **given), self.world_up)
        elif event == "world" and tuple(e["up"]) != self.world_up:
            self.world_up = tuple(e["up"])
            driver.go_to(self.sound_pose, self.world_up)
        elif event == "resize":
            driver.resize(e["x"], e["y"])
        elif event == "set" and e["key"] == MERGE_INPUT["key"]:
            self.loop.merges_input = e["value"]
        elif event == "set":
            driver.configure(e["key"], e["value"])


def serve(name: str, summary: str, parameters: list[dict[str, Any]], driver: Driver) -> None:
    """Runs until the input ends."""
    parameters = [*parameters, MERGE_INPUT]
    about = {"orbitlab": 1, "name": name, "summary": summary, "parameters": parameters}
    print(json.dumps(about), flush=True)
    bridge = Bridge(driver)
    for line in sys.stdin:
        print(bridge.answer_to(json.loads(line)), flush=True)
