"""A turntable about +y, as a program plug-in. Try it with: orbitlab --plugin camera.py"""

import json
import sys
from math import atan2, cos, dist, exp, hypot, pi, radians, sin, tan

settings = {"speed": 0.3}
sliders = [{"key": "speed", "default": settings["speed"], "min": 0, "max": 2, "unit": "°/px"}]
print(json.dumps({"orbitlab": 1, "name": "my-python-orbit", "parameters": sliders}), flush=True)

yaw, pitch, distance, target, fov_deg, height_px = 0.0, 0.0, 5.0, [0.0, 0.0, 0.0], 45.0, 600.0
drag, x, y = "", 0.0, 0.0
for line in sys.stdin:
    e = json.loads(line)
    if e["event"] == "set":
        settings[e["key"]] = e["value"]
    elif e["event"] == "resize":
        height_px = max(e["y"], 1)
    elif e["event"] == "pose":
        target, fov_deg, distance = e["target"], e["fov_deg"], dist(e["eye"], e["target"])
        bx, by, bz = (e["eye"][i] - target[i] for i in range(3))
        yaw, pitch, drag = atan2(bx, bz), atan2(by, hypot(bx, bz)), ""
    elif e["event"] in ("rotate", "pan", "zoom", "release", "cancel"):
        drag, x, y = e["event"], e.get("x", x), e.get("y", y)
    elif e["event"] == "wheel":
        distance = min(max(distance * exp(min(-0.1 * e["amount"], 10)), 0.01), 1e4)
    elif e["event"] == "move" and drag == "rotate":
        yaw -= radians(settings["speed"] * (e["x"] - x))
        pitch = min(max(pitch + radians(settings["speed"] * (e["y"] - y)), -pi / 2), pi / 2)
        x, y = e["x"], e["y"]
    back = [sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)]
    up = [-sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)]
    if e["event"] == "move" and drag == "pan":
        units_per_px = 2 * distance * tan(radians(fov_deg / 2)) / height_px
        dx, dy, x, y = (e["x"] - x) * units_per_px, (e["y"] - y) * units_per_px, e["x"], e["y"]
        target = [target[i] + up[i] * dy - (cos(yaw), 0, -sin(yaw))[i] * dx for i in range(3)]
    eye = [target[i] + back[i] * distance for i in range(3)]
    print(json.dumps({"eye": eye, "target": target, "up": up}), flush=True)
