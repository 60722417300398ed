"""The people in a game, through all of its loads: who is here, and what each has saved."""

from blockyard.session.saved_state import SavedPlayer, State
from blockyard.simulation.authors import Supervision
from blockyard.simulation.bags import Bags
from blockyard.simulation.kept import KeptStore
from blockyard.simulation.seats import Seat
from blockyard.simulation.simulation import Simulation
from blockyard.simulation.values import Values
from core.blocks.undo import UndoHistory
from entities.player import ALONE


class Company:
    """A shared world starts empty. Any other has one player, called `ALONE`."""

    def __init__(self, *, is_shared: bool) -> None:
        self.is_shared = is_shared
        self.is_under_way = False  # Whether anyone in a shared world has passed the start card.
        self.supervision = Supervision()
        self.names: list[str] = [] if is_shared else [ALONE]
        self._greeted: set[str] = set()  # Those for whom `on_join` has run in this game.
        self._undo: dict[str, UndoHistory] = {}
        self._keys_down: dict[str, dict[str, str]] = {}  # A reload lifts nobody's finger.

    @property
    def has_newcomers(self) -> bool:
        return len(self._greeted) < len(self.names)

    def share(self, owner: str | None) -> None:
        """The one player takes this name, and friends may join. With None, they are alone again."""
        (old,), new = self.names, owner or ALONE
        self.is_shared, self.names = bool(owner), [new]
        self.supervision = Supervision(owner=owner or "", may_break=True)
        self._keys_down = {}
        self._greeted = {new} if old in self._greeted else set()
        self._undo = {new: self._undo.get(old, UndoHistory())}

    def take_seats(self, simulation: Simulation) -> None:
        """In a new load, which is nobody's joining."""
        for name in self.names:
            self._sit(simulation, name)

    def join(self, simulation: Simulation | None, name: str) -> None:
        if name not in self.names:
            self.names.append(name)
            if simulation:
                self._sit(simulation, name)

    def greet(self, simulation: Simulation) -> None:
        """Run `on_join` for those who have arrived."""
        for seat in simulation.players.here[:]:
            if seat.name not in self._greeted:
                self._greeted.add(seat.name)
                simulation.greet(seat)

    def leave(self, simulation: Simulation | None, name: str) -> None:
        if name in self.names:
            self.names.remove(name)
            if simulation:
                simulation.see_off(simulation.players.known[name], name in self._greeted)
            self._greeted.discard(name)

    def forget_undo(self) -> None:
        for history in self._undo.values():
            history.clear()

    def begin_again(self) -> None:
        self.forget_undo()
        self._greeted.clear()

    def _sit(self, simulation: Simulation, name: str) -> None:
        players = simulation.players
        if self.is_shared:
            seat = players.known.get(name) or new_seat(simulation, name, None)
            players.here.append(seat)
            players.give_turn(None)
        else:
            seat = players.model
        seat.history = self._undo.setdefault(name, UndoHistory())
        seat.keys_down = self._keys_down.setdefault(name, {})


def saved_player(simulation: Simulation, seat: Seat, slots: list[str]) -> SavedPlayer:
    avatar, values = seat.avatar, seat.values
    kept, bags = (simulation.snapshot_of(store) for store in (values.kept, values.bags))
    return SavedPlayer(
        level=simulation.levels.current,
        position=avatar.body.position,
        view=(float(avatar.yaw), float(avatar.pitch)),
        start=seat.first_start,
        checkpoint=avatar.start,
        selected=slots[min(seat.selected, len(slots) - 1)] if slots else "",
        abilities=seat.abilities.saved(),
        kept=kept,
        bags=bags,
    )


def seat_everyone(simulation: Simulation, state: State) -> None:
    """Those who are away get a seat too, because a `game.later` may still be theirs."""
    if simulation.owner:
        _seat_the_owner(simulation)
    for name, saved in state.players.items():
        if name != simulation.owner:
            new_seat(simulation, name, saved)


def new_seat(simulation: Simulation, name: str, saved: SavedPlayer | None) -> Seat:
    seat = simulation.players.add(name)
    kept, bags = (saved.kept, saved.bags) if saved else ({}, {})
    seat.values = Values(KeptStore(kept), KeptStore({}), Bags(bags))
    simulation.own_values.equip(seat)
    _put_back(simulation, seat, saved)
    return seat


def _seat_the_owner(simulation: Simulation) -> None:
    """The model has been resumed as someone playing alone would be, and the owner takes over."""
    seat, model = simulation.players.add(simulation.owner), simulation.players.model
    seat.values, seat.bags = model.values, model.bags
    _put_back(simulation, seat, saved_player(simulation, model, simulation.slot_names()))


def _put_back(simulation: Simulation, seat: Seat, saved: SavedPlayer | None) -> None:
    model, abilities = simulation.players.model, saved.abilities if saved else {}
    seat.abilities.resume(abilities)
    is_there = saved is not None and saved.level == simulation.levels.current
    seat.enter_level_with(model, abilities if is_there else {})
    if saved and saved.selected in (slots := simulation.slot_names()):
        seat.selected = slots.index(saved.selected)
    if saved and is_there and saved.start == seat.first_start:
        seat.avatar.body.place(saved.position)
        seat.avatar.start = saved.checkpoint
        if not simulation.is_2d:
            seat.avatar.yaw, seat.avatar.pitch = saved.view
        simulation.excuse_contacts(seat)
