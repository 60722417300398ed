"""The HUD as one screen should show it, which depends on its layout and on what is in view."""

from math import cos, dist, radians, sin

from core.protocol.frame import Frame
from core.protocol.hud import HudState

FARTHEST_SPEECH = 28  # In 3D, a creature more blocks away than this has no speech bubble.


def shown_hud(frame: Frame, touch: bool) -> HudState:
    """The hint makes way while a speech bubble may be in view, so that it never covers one."""
    hud = frame.hud
    if touch and hud.touch_status is not None:
        hud = hud._replace(status=hud.touch_status)
    return hud._replace(hint="", touch_hint="") if _is_facing_a_speaker(frame) else hud


def _is_facing_a_speaker(frame: Frame) -> bool:
    eye, yaw = frame.camera.eye, radians(frame.camera.yaw)
    return any(
        frame.hud.is_2d or (x - eye.x) * sin(yaw) + (z - eye.z) * cos(yaw) > 0
        for x, y, z in (pose.feet for pose in frame.poses if pose.speech)
        if dist(eye, (x, y, z)) < FARTHEST_SPEECH
    )
