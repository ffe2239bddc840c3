"""What a phone says aloud for the table that it referees."""

from typing import Any

from msgspec.structs import replace

from sockgame.table.devices import Signal
from sockgame.table.table import View
from sockgame.text import altered, joined
from sockgame.web.board import PhoneBoard
from sockgame.words.contest import waits_texts
from sockgame.words.languages import room
from sockgame.words.spoken import SaidAs, calls_in, present_call, respelt


def with_speech(board: PhoneBoard, view: View[Any], said_as: SaidAs) -> PhoneBoard:
    stage = board.showing.stage
    call = present_call(view.game) if view.signal is Signal.OFF else ""
    if call:
        waits = waits_texts(view.game, view.waits.planned_us) if view.game.awaits_start else []
        words = joined(" ", (call, joined(". ", waits))) if waits else call
    else:
        parts = filter(None, (stage.headline, *stage.badges, stage.award))
        words = joined(
            ". ", (altered(part, lambda said: said.strip("¡! \u00a0\u202f")) for part in parts)
        )
    languages = (room.second, room.language) if room.second else ()
    return replace(
        board,
        speech=respelt(words, said_as),
        also_called=tuple(each for other in languages for each in calls_in(call, other, said_as)),
        repeatable=bool(call),
    )
