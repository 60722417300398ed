"""The pause menu's settings: what it shows, and what its rows change."""

from blockyard.desktop.app import DesktopApp
from blockyard.session.session import Session
from core.protocol.frame import Frame
from ui.events import Event, PauseState


def pause_state(app: DesktopApp, session: Session, frame: Frame | None) -> PauseState:
    return PauseState(
        sensitivity=app.preferences.sensitivity,
        sound=not app.speaker.muted,
        has_history=bool(session.history),
        has_saved_values=bool(session.saved_values()),
        field_of_view=app.preferences.field_of_view,
        inverted_look=app.preferences.inverted_look,
        full_screen=app.window.is_fullscreen,
        looks_around=not frame or frame.hud.view.mouse == "looks",
        is_a_guest=session.is_a_guest,
        zoom=app.shown_zoom,
        screen_shake=app.preferences.screen_shake,
    )


def change_setting(app: DesktopApp, event: Event) -> None:
    """Any other event changes nothing."""
    preferences = app.preferences
    match event.kind:
        case "sensitivity" | "field of view":
            preferences.step(event.kind.replace(" ", "_"), 1 if event.value == "+" else -1)
            preferences.store()
        case "zoom":
            app.step_zoom(1 if event.value == "+" else -1)
        case "inverted look":
            preferences.inverted_look = not preferences.inverted_look
            preferences.store()
        case "screen shake":
            preferences.screen_shake = not preferences.screen_shake
            preferences.store()
        case "sound":
            app.toggle_sound()
        case "full screen":
            app.toggle_fullscreen()
