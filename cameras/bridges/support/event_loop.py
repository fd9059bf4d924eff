"""When a desktop library gets its moves, as in VTK's own window and in matplotlib's Tk window.

A move is handled at once, and starts a picture. Those that come while it is being drawn are merged
into one. The picture is done at orbitlab's next frame, or after 1/60 s if that comes first.
"""

from typing import Any

Event = dict[str, Any]

LONGEST_PICTURE_S = 1 / 60


class EventLoop:
    def __init__(self) -> None:
        self.merges_input = True
        self.waiting: list[Event] = []  # One move at most.
        self.picture_start_s: float | None = None

    def due_after(self, event: Event) -> list[Event]:
        """The events to handle now. They hold no frame, since these libraries do not coast."""
        kind, due = event["event"], []
        if kind == "frame":
            return self.end_picture(event["time"])
        if kind != "move" or not self.merges_input:
            due, self.waiting, self.picture_start_s = self.waiting, [], None
            return [*due, event]
        while (start_s := self.picture_start_s) is not None:
            if start_s <= event["time"] < start_s + LONGEST_PICTURE_S:
                self.waiting = [event]
                return due
            due += self.end_picture(start_s + LONGEST_PICTURE_S)
        self.picture_start_s = event["time"]
        return [*due, event]

    def end_picture(self, time_s: float) -> list[Event]:
        """The move that waited starts the next one."""
        due, self.waiting = self.waiting, []
        self.picture_start_s = time_s if due else None
        return due
