"""The referee's yes and no buttons, on the header or the controller, as the TV's actions.

A tap acts when it is let go, since only then is it known not to be a hold. While one of the pair
is faulty, the other does all three jobs, so that a Pi with no keyboard can still be worked.
"""

from sockgame.devices.button_watch import ButtonWatch
from sockgame.devices.contacts import ButtonId, Contacts, Movement
from sockgame.devices.controls import Action

HOLD_US = 700_000
LONG_HOLD_US = 2_500_000


class RefereeButtons:
    """Turns taps and holds of the yes and no buttons into OK, NO and BACK."""

    def __init__(self, contacts: Contacts, watch: ButtonWatch) -> None:
        self._contacts = contacts
        self._watch = watch
        self._pressed_us: dict[ButtonId, int] = {}  # Presses that have not acted yet.
        self._actions: list[Action] = []
        contacts.listeners.append(self._note)

    def poll(self) -> list[Action]:
        for button, pressed_us in tuple(self._pressed_us.items()):
            contact = self._contacts.all.get(button)
            if contact is None or contact.found_down or contact.down_since_us is None:
                del self._pressed_us[button]
            elif contact.closed:
                self._act(button, self._contacts.read_until_us - pressed_us, let_go=False)
        actions, self._actions = self._actions, []
        return actions

    def _note(self, movement: Movement) -> None:
        button = movement.button
        if isinstance(button.role, int):
            return
        if movement.kind == "press":
            self._pressed_us[button] = movement.t_us
        elif movement.kind == "fault":
            self._pressed_us.pop(button, None)
        elif movement.kind == "lift" and button in self._pressed_us:
            self._act(button, movement.t_us - self._pressed_us[button], let_go=True)

    def _act(self, button: ButtonId, held_us: int, *, let_go: bool) -> None:
        other = ButtonId(button.source, "no" if button.role == "yes" else "yes")
        alone = self._watch.is_left_out(other)
        if held_us >= (LONG_HOLD_US if alone else HOLD_US):
            action = Action.BACK
        elif not let_go:
            return
        else:
            yes = held_us >= HOLD_US if alone else button.role == "yes"
            action = Action.OK if yes else Action.NO
        del self._pressed_us[button]
        if not self._watch.is_left_out(button):
            self._actions.append(action)
