"""The 3D axes of matplotlib, in its four styles of rotation, as a program plug-in.

matplotlib has angles and limits, and no eye. The limits are set so that it shows as much of the
target's plane as the pose does, and the world is turned so that its up is matplotlib's z.
"""

from math import atan2, degrees, hypot, radians, tan

import matplotlib
import numpy as np
from matplotlib.backend_bases import FigureCanvasBase, MouseButton, MouseEvent
from matplotlib.figure import Figure

from support.plugin import Pose, Setting, Vector, serve

BUTTONS = {"rotate": MouseButton.LEFT, "pan": MouseButton.MIDDLE, "zoom": MouseButton.RIGHT}
RC_KEYS = {
    "style": "axes3d.mouserotationstyle",
    "trackball_size": "axes3d.trackballsize",
    "trackball_border": "axes3d.trackballborder",
}


class Axes:
    def __init__(self) -> None:
        self.figure = Figure()
        self.canvas = FigureCanvasBase(self.figure)  # It draws nothing, so redraws cost nothing.
        self.axes = self.figure.add_subplot(projection="3d")
        self.axes.set_box_aspect((1, 1, 1))
        self.subplot_box = self.axes.get_position(original=True).frozen()
        self.to_axes = np.eye(3)
        self.fov_deg = Pose().fov_deg
        self.distance_per_span = 1.0

    def go_to(self, pose: Pose, world_up: Vector) -> None:
        z = np.array(world_up) / np.linalg.norm(world_up)
        y = np.cross(z, (1, 0, 0) if abs(z[0]) < 0.9 else (0, 1, 0))
        y /= np.linalg.norm(y)
        self.to_axes = np.array([np.cross(y, z), y, z])
        self.fov_deg = pose.fov_deg

        back = self.to_axes @ np.subtract(pose.eye, pose.target)
        distance, azimuth = float(np.linalg.norm(back)), atan2(back[1], back[0])
        level_right = np.array([-np.sin(azimuth), np.cos(azimuth), 0])
        up = self.to_axes @ pose.up
        roll = atan2(up @ level_right, up @ np.cross(back / distance, level_right))
        elevation = atan2(back[2], hypot(back[0], back[1]))
        self.axes.view_init(degrees(elevation), degrees(azimuth), degrees(roll))
        self.show(self.to_axes @ pose.target, distance)

    def show(self, center: Vector, distance: float) -> None:
        """Sets the limits from how many pixels matplotlib gives to a span of 1."""
        self.set_limits((0, 0, 0), 1)
        projection = self.axes.get_proj()
        units = np.linalg.norm(projection[1, :3]) / projection[3, 3]
        share = units / self.axes.viewLim.height * self.axes.get_position().height
        self.distance_per_span = 1 / (2 * share * tan(radians(self.fov_deg / 2)))
        self.set_limits(center, distance / self.distance_per_span)

    def set_limits(self, center: Vector, span: float) -> None:
        setters = (self.axes.set_xlim, self.axes.set_ylim, self.axes.set_zlim)
        for set_limits, middle in zip(setters, center, strict=True):
            set_limits(middle - span / 2, middle + span / 2, view_margin=0)

    def center_and_distance(self) -> tuple[Vector, float]:
        x0, x1, y0, y1, z0, z1 = self.axes.get_w_lims()
        return ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2), (x1 - x0) * self.distance_per_span

    def lay_out(self) -> None:
        self.axes.apply_aspect()
        self.show(*self.center_and_distance())

    def configure(self, key: str, value: Setting) -> None:
        if key == "fill_window":
            self.axes.set_position((0, 0, 1, 1) if value else self.subplot_box)
            self.lay_out()
        else:
            matplotlib.rcParams[RC_KEYS[key]] = value

    def resize(self, width_px: float, height_px: float) -> None:
        # matplotlib cannot lay out a figure with no area, so a minimised window keeps its size.
        if width_px >= 1 and height_px >= 1:
            self.figure.set_size_inches(width_px / self.figure.dpi, height_px / self.figure.dpi)
            self.lay_out()

    def send(self, name: str, x: float, y: float, button: MouseButton | None = None) -> None:
        event = MouseEvent(name, self.canvas, x, self.figure.bbox.height - y, button)
        self.canvas.callbacks.process(name, event)

    def press(self, drag: str, x: float, y: float) -> None:
        self.send("button_press_event", x, y, BUTTONS[drag])

    def move(self, x: float, y: float) -> None:
        self.send("motion_notify_event", x, y)

    def release(self, drag: str, x: float, y: float) -> None:
        self.send("button_release_event", x, y, BUTTONS[drag])

    def wheel(self, notches: float, x: float, y: float) -> None:
        """3D axes do not listen to the wheel."""

    def pose(self) -> Pose:
        # A draw would store this matrix. Its second row is the picture's up, and its last is ahead.
        projection = self.axes.M = self.axes.get_proj()
        up, ahead = (row / np.linalg.norm(row) for row in projection[[1, 3], :3] @ self.to_axes)
        center, distance = self.center_and_distance()
        target = center @ self.to_axes
        eye = target - ahead * distance
        return Pose(tuple(eye), tuple(target), tuple(up), self.fov_deg)


usual = {key: matplotlib.rcParams[name] for key, name in RC_KEYS.items()}
serve(
    "real-matplotlib",
    f"The real 3D axes of matplotlib {matplotlib.__version__}.",
    [
        {
            "key": "style",
            "kind": "choice",
            "default": usual["style"],
            "choices": ["azel", "trackball", "sphere", "arcball"],
            "help": "The setting axes3d.mouserotationstyle.",
        },
        {
            "key": "trackball_size",
            "default": usual["trackball_size"],
            "min": 0.05,
            "max": 3,
            "help": "The ball's diameter, as a share of the axes.",
        },
        {
            "key": "trackball_border",
            "default": usual["trackball_border"],
            "min": 0,
            "max": 1,
            "help": "The width of the ball's rounded rim, as a share of the axes.",
        },
        {
            "key": "fill_window",
            "kind": "toggle",
            "default": False,
            "help": "Leave no margin round the axes. matplotlib ignores the pointer outside them.",
        },
    ],
    Axes(),
)
