"""Draws the plots of docs/common-bugs.md, from the answers of buggy_camera.py."""

import json
import subprocess
import sys
from collections.abc import Callable
from math import asin, atan2, cos, degrees, hypot, pi, sin
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CAMERA = ROOT / "cameras/examples/program/buggy_camera.py"

Drag = list[tuple[float, float]]
Pose = dict[str, list[float]]


def poses_after_moves(bug: str, drags: list[Drag]) -> list[Pose]:
    events: list[dict[str, object]] = [{"event": "set", "key": "bug", "value": bug}]
    for drag in drags:
        for i, (x, y) in enumerate(drag):
            events.append({"event": "move" if i else "rotate", "x": x, "y": y})
        events.append({"event": "release"})
    text = "".join(json.dumps(event) + "\n" for event in events)
    output = subprocess.check_output([sys.executable, CAMERA], input=text, text=True)
    answers = zip(events, output.splitlines()[1:], strict=True)
    return [json.loads(answer) for event, answer in answers if event["event"] == "move"]


def tilt(pose: Pose) -> float:
    (ex, ey, ez), (ux, uy, uz) = pose["eye"], pose["up"]
    right = (uy * ez - uz * ey, uz * ex - ux * ez, ux * ey - uy * ex)
    return degrees(asin(right[1] / hypot(*right)))


def distance(pose: Pose) -> float:
    return hypot(*pose["eye"])


def elevation(pose: Pose) -> float:
    return degrees(asin(pose["eye"][1] / distance(pose)))


def yaw(pose: Pose) -> float:
    return degrees(atan2(-pose["eye"][0], pose["eye"][2]))


def line(x: float, y: float, dx: float, dy: float, moves: int) -> Drag:
    return [(x + i * dx, y + i * dy) for i in range(moves + 1)]


def circles(laps: int) -> Drag:
    angles = [2 * pi * i / 40 for i in range(40 * laps + 1)]
    return [(400 + 120 * cos(angle), 300 + 120 * sin(angle)) for angle in angles]


def plot(bug: str, title: str, drags: list[Drag], measure: Callable[[Pose], float]) -> None:
    curves = [
        (label, color, [measure(pose) for pose in poses_after_moves(choice, drags)])
        for label, color, choice in (
            ("a sound turntable", "#2a7ab0", "none"),
            (bug, "#d1495b", bug),
        )
    ]
    low = min(min(values) for _, _, values in curves)
    high = max(max(values) for _, _, values in curves)
    moves = len(curves[0][2])
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="560" height="170"',
        'font-family="sans-serif" font-size="12" fill="#333">',
        '<rect width="560" height="170" fill="white"/>',
        '<path d="M52 28V146H548" fill="none" stroke="#aaa"/>',
        f'<text x="52" y="17" font-size="13">{title}</text>',
        f'<text x="46" y="38" text-anchor="end">{round(high, 2) + 0:.3g}</text>',
        f'<text x="46" y="144" text-anchor="end">{round(low, 2) + 0:.3g}</text>',
        f'<text x="548" y="162" text-anchor="end">{moves} moves</text>',
    ]
    for index, (label, color, values) in enumerate(curves):
        points = " ".join(
            f"{52 + 496 * (i + 1) / moves:.1f},{140 - 106 * (value - low) / (high - low):.1f}"
            for i, value in enumerate(values)
        )
        parts.append(f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>')
        parts.append(f'<text x="{52 + 140 * index}" y="162" fill="{color}">{label}</text>')
    path = ROOT / "docs/images" / f"bug-{bug.replace('_', '-')}.svg"
    path.write_text("\n".join([*parts, "</svg>\n"]), encoding="utf-8")


def main() -> None:
    across, down = line(330, 300, 7, 0, 20), line(400, 240, 0, 6, 20)
    slowing = across + line(471, 300, 1, 0, 40)
    plot(
        "stale_axis",
        "Tilt in degrees, in five diagonal drags there and back",
        [line(300, 200, 20, 10, 10), line(500, 300, -20, -10, 10)] * 5,
        tilt,
    )
    plot(
        "fixed_pitch_axis",
        "Tilt in degrees: two drags across, and one down",
        [across, across, down],
        tilt,
    )
    plot(
        "view_axis_in_world",
        "Elevation in degrees: six drags across, to the far side, and one down",
        [across] * 6 + [down],
        elevation,
    )
    plot("axis_not_unit", "Distance to the target, in five circles", [circles(5)], distance)
    plot("pointer_not_reset", "Yaw in degrees, in three like drags to the right", [across] * 3, yaw)
    plot("ignored_moves", "Yaw in degrees, in a drag that slows to a pixel a move", [slowing], yaw)
    plot("up_not_logged", "Elevation in degrees, in five like circles", [circles(5)], elevation)


if __name__ == "__main__":
    main()
