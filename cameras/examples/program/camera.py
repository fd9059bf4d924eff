"""A turntable, as a program plug-in. Try it with: orbitlab --plugin camera.py"""

import json
import sys
from math import atan2, cos, dist, exp, hypot, pi, radians, sin, tan

settings = {"speed": 0.3}
sliders = [{"key": "speed", "default": settings["speed"], "min": 0, "max": 2, "unit": "°/px"}]
print(json.dumps({"orbitlab": 1, "name": "my-python-orbit", "parameters": sliders}), flush=True)


def cross(a: list[float], b: list[float]) -> list[float]:
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def in_world(*parts: float) -> list[float]:
    return [sum(axes[k][i] * parts[k] for k in range(3)) for i in range(3)]


# The angles are measured in these axes. The second is the world's up.
axes = [[1.0, 0, 0], [0, 1.0, 0], [0, 0, 1.0]]
yaw, pitch, distance, target, fov_deg, height_px = 0.0, 0.0, 5.0, [0.0, 0.0, 0.0], 45.0, 600.0
eye, drag, x, y = [0.0, 0.0, 5.0], "", 0.0, 0.0
for line in sys.stdin:
    e = json.loads(line)
    if e["event"] == "set":
        settings[e["key"]] = e["value"]
    elif e["event"] == "resize":
        height_px = max(e["y"], 1)
    elif e["event"] == "world":
        across = cross(e["up"], [0, 0, 1] if abs(e["up"][2]) < 0.9 else [0, 1, 0])
        across = [part / hypot(*across) for part in across]
        axes = [across, e["up"], cross(across, e["up"])]
    elif e["event"] == "pose":
        eye, target, fov_deg, drag = e["eye"], e["target"], e["fov_deg"], ""
    elif e["event"] in ("rotate", "pan", "zoom", "release", "cancel"):
        drag, x, y = e["event"], e.get("x", x), e.get("y", y)
    elif e["event"] == "wheel":
        distance = min(max(distance * exp(min(-0.1 * e["amount"], 10)), 0.01), 1e4)
    elif e["event"] == "move" and drag == "rotate":
        yaw -= radians(settings["speed"] * (e["x"] - x))
        pitch = min(max(pitch + radians(settings["speed"] * (e["y"] - y)), -pi / 2), pi / 2)
        x, y = e["x"], e["y"]
    if e["event"] in ("world", "pose"):
        bx, by, bz = (sum(axis[i] * (eye[i] - target[i]) for i in range(3)) for axis in axes)
        yaw, pitch, distance = atan2(bx, bz), atan2(by, hypot(bx, bz)), dist(eye, target)
    right = in_world(cos(yaw), 0, -sin(yaw))
    back = in_world(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch))
    up = cross(back, right)
    if e["event"] == "move" and drag == "pan":
        units_per_px = 2 * distance * tan(radians(fov_deg / 2)) / height_px
        dx, dy, x, y = (e["x"] - x) * units_per_px, (e["y"] - y) * units_per_px, e["x"], e["y"]
        target = [target[i] + up[i] * dy - right[i] * dx for i in range(3)]
    eye = [target[i] + back[i] * distance for i in range(3)]
    print(json.dumps({"eye": eye, "target": target, "up": up}), flush=True)
