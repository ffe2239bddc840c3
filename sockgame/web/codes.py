"""The token of each role. They are kept, so that phones and OBS carry on after a restart."""

from enum import StrEnum
from hashlib import sha256
from hmac import compare_digest, digest
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from sockgame.store.saved_file import SavedFile
from sockgame.table.phone_bridge import TOKEN_BYTES, new_token

FILE_NAME = "phone-codes.json"
TV = 0  # In place of a table's number.

Token = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]


class Role(StrEnum):
    """What a token lets its page see and do."""

    REFEREE = "referee"
    SPECTATOR = "spectator"
    OVERLAY = "overlay"
    SEAT = "seat"
    BUTTONS = "buttons"


class _Tokens(Struct, frozen=True):
    referee: Token = field(default_factory=new_token)
    spectator: Token = field(default_factory=new_token)
    overlay: Token = field(default_factory=new_token)


def same_token(offered: str, token: str) -> bool:
    return compare_digest(offered.encode(errors="replace"), token.encode())


class Codes:
    """Checks, saves and revokes the tokens that the QR codes hold."""

    def __init__(self, folder: Path | None) -> None:
        self._file = SavedFile(folder / FILE_NAME if folder else None, _Tokens(), private=True)
        self._file.update(lambda tokens: tokens)

    @property
    def problem(self) -> str | None:
        return self._file.problem

    @property
    def typed_code(self) -> str:
        """Eight digits that also let a spectator in. At the limiter's rate, a guess takes weeks."""
        hashed = sha256(self._token(Role.SPECTATOR).encode()).digest()
        return f"{int.from_bytes(hashed) % 10**8:08}"

    def role_of(self, offered: str) -> Role | None:
        if same_token(offered, self.typed_code):
            return Role.SPECTATOR
        roles = (Role.REFEREE, Role.SPECTATOR, Role.OVERLAY)
        return next((role for role in roles if same_token(offered, self._token(role))), None)

    def path(self, role: Role) -> str:
        # After the #, a token is in no request line, log or Referer.
        page = "watch" if role is Role.SPECTATOR else role.value
        return f"/{page}#{self._token(role)}"

    def buttons_path(self, table: int) -> str:
        return f"/buttons#{self._buttons_token(table)}"

    def buttons_table(self, offered: str) -> int | None:
        """The table at which this token may press."""
        number = offered.partition("-")[0]
        genuine = number.isdecimal() and same_token(offered, self._buttons_token(int(number)))
        return int(number) if genuine else None

    def revoke_referee(self) -> None:
        token = new_token()
        self._file.update(lambda tokens: replace(tokens, referee=token))

    def _buttons_token(self, table: int) -> str:
        # Made from the referee's, which it does not give away, so that both are revoked together.
        made = digest(self._token(Role.REFEREE).encode(), f"buttons {table}".encode(), "sha256")
        return f"{table}-{made[:TOKEN_BYTES].hex()}"

    def _token(self, role: Role) -> str:
        token: str = getattr(self._file.value, role.value)
        return token
