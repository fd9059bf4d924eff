"""VTK's interactor styles TrackballCamera and Terrain, as a program plug-in."""

from vtkmodules.vtkCommonCore import vtkVersion
from vtkmodules.vtkInteractionStyle import (
    vtkInteractorStyleTerrain,
    vtkInteractorStyleTrackballCamera,
)
from vtkmodules.vtkRenderingCore import (
    vtkCamera,
    vtkRenderer,
    vtkRenderWindow,
    vtkRenderWindowInteractor,
)

from support.plugin import Pose, Setting, Vector, serve

BUTTONS = {"rotate": "Left", "pan": "Middle", "zoom": "Right"}
MOST_NOTCHES = 10_000  # Each is an event of its own, and a line must be answered in time.


def whole_px(value: float) -> int:
    """VTK takes pixels as C ints, and subtracts them."""
    return round(min(max(value, -1e9), 1e9))


class Interactor:
    def __init__(self) -> None:
        # No OpenGL module is imported, so this window is never opened.
        self.window = vtkRenderWindow()
        self.renderer = vtkRenderer()
        self.window.AddRenderer(self.renderer)
        self.interactor = vtkRenderWindowInteractor()
        self.interactor.SetRenderWindow(self.window)
        self.interactor.EnableRenderOff()
        self.interactor.Enable()
        self.trackball = vtkInteractorStyleTrackballCamera()
        self.interactor.SetInteractorStyle(self.trackball)
        self.is_terrain = False
        self.world_up = Pose().up
        self.spare_notches = 0.0

    def go_to(self, pose: Pose, world_up: Vector) -> None:
        self.world_up, self.spare_notches = world_up, 0.0
        camera = vtkCamera()
        # VTK moves a target that the eye is on, as it may be until both are set.
        camera.SetFocalPoint(pose.target)
        camera.SetPosition(pose.eye)
        camera.SetFocalPoint(pose.target)
        camera.SetViewUp(world_up if self.is_terrain else pose.up)
        camera.SetViewAngle(pose.fov_deg)
        self.renderer.SetActiveCamera(camera)

    def configure(self, key: str, value: Setting) -> None:
        if key == "motion_factor":
            self.trackball.SetMotionFactor(value)
        elif key == "mouse_wheel_motion_factor":
            self.trackball.SetMouseWheelMotionFactor(value)
        elif self.is_terrain != (value == "terrain"):
            self.is_terrain = value == "terrain"
            for button in BUTTONS.values():
                self.interactor.InvokeEvent(f"{button}ButtonReleaseEvent")
            style = vtkInteractorStyleTerrain() if self.is_terrain else self.trackball
            self.interactor.SetInteractorStyle(style)
            self.go_to(self.pose(), self.world_up)

    def resize(self, width_px: float, height_px: float) -> None:
        self.interactor.UpdateSize(whole_px(width_px), whole_px(height_px))

    def send(self, name: str, x: float, y: float) -> None:
        self.interactor.SetEventInformationFlipY(whole_px(x), whole_px(y))
        self.interactor.InvokeEvent(name)

    def press(self, drag: str, x: float, y: float) -> None:
        self.send(f"{BUTTONS[drag]}ButtonPressEvent", x, y)

    def move(self, x: float, y: float) -> None:
        self.send("MouseMoveEvent", x, y)

    def release(self, drag: str, x: float, y: float) -> None:
        self.send(f"{BUTTONS[drag]}ButtonReleaseEvent", x, y)

    def wheel(self, notches: float, x: float, y: float) -> None:
        """VTK knows only whole notches, so the parts that a touchpad gives are added up."""
        self.spare_notches += notches
        whole = int(self.spare_notches)
        self.spare_notches -= whole
        for _ in range(min(abs(whole), MOST_NOTCHES)):
            self.send("MouseWheelForwardEvent" if whole > 0 else "MouseWheelBackwardEvent", x, y)

    def pose(self) -> Pose:
        camera = self.renderer.GetActiveCamera()
        view = camera.GetViewTransformMatrix()
        up = (view.GetElement(1, 0), view.GetElement(1, 1), view.GetElement(1, 2))
        return Pose(camera.GetPosition(), camera.GetFocalPoint(), up, camera.GetViewAngle())


driver = Interactor()
serve(
    "real-vtk",
    f"The real interactor styles of VTK {vtkVersion.GetVTKVersion()}.",
    [
        {
            "key": "style",
            "kind": "choice",
            "default": "trackball",
            "choices": ["trackball", "terrain"],
            "help": "vtkInteractorStyleTrackballCamera, or vtkInteractorStyleTerrain.",
        },
        {
            "key": "motion_factor",
            "default": driver.trackball.GetMotionFactor(),
            "min": 0,
            "max": 100,
            "help": "How far the trackball style turns and zooms.",
        },
        {
            "key": "mouse_wheel_motion_factor",
            "default": driver.trackball.GetMouseWheelMotionFactor(),
            "min": 0,
            "max": 10,
            "help": "How far a notch zooms in the trackball style.",
        },
    ],
    driver,
)
