"""`rig.toml`: which parts a rig has and where they are wired. `rig.toml` here is the template."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args

import msgspec
from msgspec import Meta, Struct

from sockgame.errors import SockGameError
from sockgame.store.home import reason
from sockgame.text import joined, sentences, tr, trc

RIG_FILE_NAME = "rig.toml"
TEMPLATE = Path(__file__).with_name(RIG_FILE_NAME)
VERSION = 1
MAX_BYTES = 256 * 1024

# Where each GPIO is on the 40-pin header.
HEADER_PIN = (
    27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33,
    8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
)  # fmt: skip
# The Pi holds these high until a program takes them. 14 is the serial console's output.
HIGH_AT_BOOT = (*range(9), 14, 15)

SpinnerKind = Literal["screen", "hand", "motor", "knob", "controller-hand", "controller-stepper"]
_SPINNER_KEYS = {
    "hand": ("encoder_a", "encoder_b", "index"),
    "motor": ("encoder_a", "encoder_b", "index", "motor"),
    "knob": ("encoder_a", "encoder_b"),
}


class GpioSection(Struct, frozen=True):
    """`[gpio]`: whether to use a Pi's header, and through which chip."""

    enabled: bool = True
    chip: Annotated[int, Meta(ge=0, le=999)] | Literal["auto"] = "auto"


class ButtonPins(Struct, frozen=True):
    """`[buttons]`: GPIO numbers, with None for a button that is not fitted."""

    teams: tuple[int | None, ...] = (17, 27, 22, 23)
    yes: int | None = 5
    no: int | None = 6


class LampPins(Struct, frozen=True):
    """`[lamps]`: GPIO numbers, with None for a lamp that is not fitted."""

    teams: tuple[int | None, ...] = (24, 25, 16, 26)
    go: int | None = 12
    buzzer: int | None = 13
    active_low: bool = False


class SpinnerSection(Struct, frozen=True):
    """`[spinner]`: its kind, and the pins of the kinds that are on the header."""

    kind: SpinnerKind = "screen"
    encoder_a: int = 20
    encoder_b: int = 21
    index: int = 19
    motor: int = 18
    kick_ms: Annotated[int, Meta(ge=100, le=2000)] = 700

    @property
    def on_gpio(self) -> bool:
        return self.kind in _SPINNER_KEYS


class ControllerSection(Struct, frozen=True):
    """`[controller]`: its serial port, and whether the team buttons are on it."""

    port: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]+$", max_length=500)] = "none"  # Or "auto".
    buttons: bool = True


class RigFile(Struct, frozen=True):
    """The whole file. Its defaults are the rig of a Pi that has none."""

    version: int = VERSION
    gpio: GpioSection = GpioSection()
    buttons: ButtonPins = ButtonPins()
    lamps: LampPins = LampPins()
    spinner: SpinnerSection = SpinnerSection()
    controller: ControllerSection = ControllerSection()

    def pins(self) -> Iterator[tuple[str, int]]:
        """Every pin in use, with the key that names it."""
        wired: list[tuple[str, int | None]] = []
        for section, keys in (("buttons", ("yes", "no")), ("lamps", ("go", "buzzer"))):
            part = getattr(self, section)
            wired += [
                (tr("{section}.teams (team {number})", section=section, number=n), pin)
                for n, pin in enumerate(part.teams, 1)
            ]
            wired += [(f"{section}.{key}", getattr(part, key)) for key in keys]
        for key in _SPINNER_KEYS.get(self.spinner.kind, ()):
            wired.append((f"spinner.{key}", getattr(self.spinner, key)))
        return ((key, pin) for key, pin in wired if pin is not None)


class RigError(SockGameError):
    """Something wrong with the rig or its file. The game goes on without that part."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(sentences(cause, remedy))
        self.cause, self.remedy = cause, remedy


class Terminal(NamedTuple):
    """Where a part is wired: its pin's short name, and its whole description in lines."""

    pin: str
    lines: tuple[str, ...]

    def __str__(self) -> str:
        return joined(", ", self.lines)


def gpio_terminal(number: int) -> Terminal:
    return Terminal(
        f"GPIO{number}", (f"GPIO{number}", tr("header pin {pin}", pin=HEADER_PIN[number]))
    )


def read_rig_file(path: Path) -> RigFile | None:
    """The rig that the file describes, or None if there is no file."""
    try:
        if path.exists() and not path.is_file():
            raise RigError(tr("{file} is not a file", file=path.name), trc("file", "Remove it"))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise RigError(
            tr("{file} cannot be read ({why})", file=path.name, why=reason(error)),
            tr("Let this user read it"),
        ) from None
    try:
        return _checked(_converted(_parsed(data)))
    except RigError as error:
        raise RigError(
            tr("{where}: {problem}", where=path.name, problem=error.cause), error.remedy
        ) from None


def _parsed(data: bytes) -> dict[str, Any]:
    import tomllib  # Most computers have no rig file, and need not wait for this.

    if len(data) > MAX_BYTES:
        raise RigError(tr("it is far too long"), tr("Remove it and run: sockgame doctor --new-rig"))
    # Notepad may have saved it with a byte order mark, as UTF-16, or with ANSI in a comment.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = re.sub(r"\r\n?", "\n", data.decode(encoding, errors="replace"))
    # Word processors and web pages curl quotes and harden spaces.
    text = text.translate(str.maketrans("“”\u00a0", '"" '))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise RigError(
            tr("it is not valid TOML: {why}", why=error),
            tr('Write each line as key = value, once, with words in "quotes"'),
        ) from None


def _converted(table: dict[str, Any]) -> RigFile:
    version = table.get("version", VERSION)
    if isinstance(version, int) and version > VERSION:
        raise RigError(tr("it is from a later release"), tr("Update sockgame"))
    if version != VERSION:
        raise RigError(tr("version is wrong"), tr("Write version = {version}", version=VERSION))
    _refuse_unknown_keys(table)
    for name in ("buttons", "lamps"):
        if isinstance(section := table.get(name), dict):
            table[name] = {key: _without_false(key, value) for key, value in section.items()}
    try:
        return msgspec.convert(table, RigFile)
    except msgspec.ValidationError as error:
        key = str(error).rpartition("`$.")[2].rstrip("`").partition("[")[0]
        value: Any = table
        for part in key.split("."):
            value = value[part]
        shown = msgspec.json.encode(value).decode().replace("null", "false")[:60]
        raise RigError(
            tr("{key} cannot be {value}", key=key, value=shown), _remedy_for(key)
        ) from None


def _without_false(key: str, value: object) -> object:
    if key == "teams" and isinstance(value, list):
        return [None if pin is False else pin for pin in value]
    if value is not False or key == "active_low":
        return value
    return [] if key == "teams" else None


def _remedy_for(key: str) -> str:
    section, _, name = key.partition(".")
    if not name:
        return tr("Give [{section}] a line of its own, with its keys below it", section=section)
    kinds = ", ".join(f'"{kind}"' for kind in get_args(SpinnerKind))
    return {
        "chip": tr('Give "auto" or the number of a GPIO chip'),
        "enabled": tr("Give true or false"),
        "active_low": tr("Give true or false"),
        "buttons": tr("Give true or false"),
        "teams": tr("Give a list of GPIO numbers, such as [17, 27]"),
        "kick_ms": tr("Give a whole number of milliseconds from 100 to 2000"),
        "kind": tr("Give one of {kinds}", kinds=kinds),
        "port": tr('Give "none", "auto" or a port in quotes, such as "/dev/ttyUSB0"'),
    }.get(name, tr("Give a GPIO number from 0 to 27, with no quotes"))


def _refuse_unknown_keys(table: dict[str, Any]) -> None:
    defaults = msgspec.to_builtins(RigFile())
    known = [*defaults, *_inner_keys(defaults)]
    # A quoted "lamps.go" is one key, not a key in a section.
    for key in (*(f'"{key}"' if "." in key else key for key in table), *_inner_keys(table)):
        if key in known:
            continue
        section, _, name = key.lower().rpartition(".")
        beside = [k.rpartition(".")[2] for k in known if k.rpartition(".")[0] == section]
        elsewhere = [k for k in known if k.endswith(f".{name}")]
        if (close := get_close_matches(name, beside, 1)) and (name in beside or not elsewhere):
            remedy = tr("Change it to {key}", key=close[0])
        elif elsewhere:
            sections = reduce(_either, (f"[{k.partition('.')[0]}]" for k in elsewhere))
            remedy = tr("Move it under {sections}", sections=sections)
        else:
            remedy = (
                tr("Use only {keys} there", keys=", ".join(beside))
                if beside
                else tr("Use only a number there")
            )
        raise RigError(tr("{key} is an unknown key", key=key[:60]), remedy)


def _either(one: str, other: str) -> str:
    return tr("{one} or {other}", one=one, other=other)


def _inner_keys(table: dict[str, Any]) -> list[str]:
    return [f"{name}.{key}" for name, part in table.items() if type(part) is dict for key in part]


def _checked(rig: RigFile) -> RigFile:
    if len(rig.buttons.teams) not in (0, 2, 3, 4):
        raise RigError(
            tr("buttons.teams lists {number}", number=len(rig.buttons.teams)),
            tr("List two to four pins, or [] for none"),
        )
    if len(rig.lamps.teams) > 4:
        raise RigError(
            tr("lamps.teams lists {number}", number=len(rig.lamps.teams)),
            tr("List four pins at most"),
        )
    users: dict[int, str] = {}
    for key, pin in rig.pins():
        if not 0 <= pin < len(HEADER_PIN):
            remedy = tr("Give a GPIO number from 0 to 27")
            if pin in HEADER_PIN:
                remedy = tr(
                    "Give a GPIO number from 0 to 27: header pin {pin} is GPIO{gpio}",
                    pin=pin,
                    gpio=HEADER_PIN.index(pin),
                )
            raise RigError(tr("{key} is pin {pin}, which does not exist", key=key, pin=pin), remedy)
        if pin in users:
            raise RigError(
                tr(
                    "pin {pin} is used twice, by {other} and by {key}",
                    pin=pin,
                    other=users[pin],
                    key=key,
                ),
                tr(
                    "Give one of them another pin, or false. A key that is left out "
                    "keeps its default"
                ),
            )
        users[pin] = key
    if rig.spinner.kind == "motor" and rig.spinner.motor in HIGH_AT_BOOT:
        raise RigError(
            tr(
                "spinner.motor is pin {motor}, which would run the motor as the Pi boots",
                motor=rig.spinner.motor,
            ),
            tr("Use a pin from 16 to 27"),
        )
    return rig
