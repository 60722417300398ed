"""The pause menu's "Go back…" and "Reset a saved value…"."""

from io import BytesIO

from PIL import Image

from blockyard.desktop.app import DesktopApp
from blockyard.desktop.question_screen import ask, wait_for
from blockyard.session.going_back import PastMoment, past_moments
from blockyard.session.session import Session
from core.mistakes.errors import Mistake
from core.mistakes.values import show
from core.protocol.wording import NO_MOMENTS, RESET_A_VALUE, WENT_BACK, day_and_time
from ui.events import MomentCard
from ui.menus.moment_list import MomentList

VALUES_A_PAGE = 6


def offer_moments(app: DesktopApp, session: Session) -> bool:
    """True if the game went back to one."""
    assert session.history
    try:
        cards = [_card(moment) for moment in past_moments(session.history, session.path)]
        if not cards:
            app.notice(NO_MOMENTS)
            return False
        event = wait_for(app, MomentList(cards))
        if event is None or event.kind == "cancel":
            return False
        session.go_back(int(event.value), builds=event.kind != "code", code=event.kind != "builds")
    except Mistake as mistake:
        app.notice(f"{mistake.message} {mistake.hint}")
        return False
    app.notice(WENT_BACK[event.kind])
    return True


def offer_saved_values(app: DesktopApp, session: Session) -> bool:
    """True if one was reset. Those that a problem names come first."""
    session.save()
    values, said = (
        session.saved_values(),
        " ".join(each.message for each in session.problems),
    )
    names = sorted(values, key=lambda name: f" {name} is " not in said)
    for start in range(0, len(names), VALUES_A_PAGE):
        page = names[start : start + VALUES_A_PAGE]
        more = ["More…"] if names[start + VALUES_A_PAGE :] else []
        labels = [f"{name} (now {show(values[name])})" for name in page]
        choice = ask(app, "Reset a saved value", RESET_A_VALUE, [*labels, *more, "Cancel"])
        if choice is not None and choice < len(page):
            session.reset_value(page[choice])
            return True
        if not more or choice != len(page):
            break
    return False


def _card(moment: PastMoment) -> MomentCard:
    picture = Image.open(BytesIO(moment.picture)) if moment.picture else None
    when = day_and_time(moment.time)
    return MomentCard(moment.number, when, moment.reason, moment.blocks, moment.changes, picture)
