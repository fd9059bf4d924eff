"""A camera with a choice of the bugs in docs/common-bugs.md, each on the lines that name it.

Try it with: orbitlab --plugin buggy_camera.py
"""

import json
import sys
from math import cos, hypot, sin, sqrt

Vector = list[float]

BUGS = [
    "none",
    "stale_axis",
    "fixed_pitch_axis",
    "view_axis_in_world",
    "axis_not_unit",
    "pointer_not_reset",
    "ignored_moves",
    "up_not_logged",
]
RAD_PER_PX = 0.005

bug = "stale_axis"
width, height = 800.0, 600.0
offset, target, up, world_up = [0.0, 0.0, 5.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 1.0, 0.0]


def cross(a: Vector, b: Vector) -> Vector:
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def unit(v: Vector) -> Vector:
    return [x / (hypot(*v) or 1) for x in v]


def turn(axis: Vector, rad: float) -> None:
    """Rodrigues' formula, which needs an axis of unit length."""
    for v in (offset, up):
        along = sum(a * b for a, b in zip(axis, v, strict=True)) * (1 - cos(rad))
        across = cross(axis, v)
        v[:] = [v[i] * cos(rad) + across[i] * sin(rad) + axis[i] * along for i in range(3)]


def on_ball(x: float, y: float) -> Vector:
    u, v = (x - width / 2) / 300, (height / 2 - y) / 300
    return unit([u, v, sqrt(max(1 - u * u - v * v, 0))])


def rotate(x0: float, y0: float, x1: float, y1: float) -> None:
    dx, dy = x1 - x0, y1 - y0
    if bug == "ignored_moves" and hypot(dx, dy) < 2:
        return
    if bug == "view_axis_in_world":
        axis = cross(on_ball(x1, y1), on_ball(x0, y0))
        return turn(unit(axis), hypot(*axis))
    right_before_yaw = unit(cross(up, offset))
    # A tumbler yaws about its own up, and so has a roll for its log to hide.
    turn(
        unit(cross(offset, right_before_yaw)) if bug == "up_not_logged" else world_up,
        -dx * RAD_PER_PX,
    )
    right = unit(cross(up, offset))
    if bug == "stale_axis":
        right = right_before_yaw
    if bug == "fixed_pitch_axis":
        right = [1.0, 0.0, 0.0]
    if bug == "axis_not_unit":
        right = cross(world_up, unit(offset))
    turn(right, -dy * RAD_PER_PX)


choice = {"key": "bug", "default": bug, "choices": BUGS}
print(json.dumps({"orbitlab": 1, "name": "buggy", "parameters": [choice]}), flush=True)

last: tuple[float, float] | None = None
is_rotating = False
for line in sys.stdin:
    e = json.loads(line)
    if e["event"] == "set":
        bug = e["value"]
    elif e["event"] == "resize":
        width, height = e["x"], e["y"]
    elif e["event"] == "world":
        world_up = unit(e["up"])
    elif e["event"] == "pose":
        target, offset = e["target"], [e["eye"][i] - e["target"][i] for i in range(3)]
        up = unit(cross(offset, cross(e["up"], offset)))
    elif e["event"] in ("rotate", "pan", "zoom", "release", "cancel"):
        is_rotating = e["event"] == "rotate"
        if is_rotating and (bug != "pointer_not_reset" or last is None):
            last = (e["x"], e["y"])
    elif e["event"] == "move" and is_rotating and last is not None:
        rotate(*last, e["x"], e["y"])
        last = (e["x"], e["y"])
    eye = [target[i] + offset[i] for i in range(3)]
    shown_up = world_up if bug == "up_not_logged" else up
    print(json.dumps({"eye": eye, "target": target, "up": shown_up}), flush=True)
