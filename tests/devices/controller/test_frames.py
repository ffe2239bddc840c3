from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sockgame.devices.controller.frames import FrameReader, frame
from sockgame.devices.controller.messages import (
    BoardHello,
    EventBatch,
    Orders,
    Report,
    decode,
    join,
    unwrap,
)
from sockgame.table.devices import Signal
from tests.support.programs import ROOT

awkward = st.lists(st.sampled_from(b"\xc0\xdb\xdc\xdd\x00R"), min_size=1, max_size=60).map(bytes)
messages = st.binary(min_size=1, max_size=60) | awkward


@given(st.lists(messages), st.integers(1, 40))
def test_messages_survive_being_split_anywhere(sent, piece):
    wire, reader = b"".join(map(frame, sent)), FrameReader()
    pieces = (wire[at : at + piece] for at in range(0, len(wire), piece))
    assert [message for data in pieces for message in reader.feed(data)] == sent


def test_seeded_garbage_costs_no_message_and_makes_none_up():
    random, reader = Random(1), FrameReader()
    for _ in range(3000):
        garbage = random.randbytes(random.choice((1, 30, 1000)))
        heard = reader.feed(garbage) + reader.feed(frame(b"HSOCK\x02"))
        assert [m for m in map(decode, heard) if m] == [BoardHello(2)]


def test_every_flipped_bit_is_caught():
    wire = frame(Orders(0xC0DB, go_tick=12345).encode())
    for bit in range(8 * len(wire)):
        spoilt = (int.from_bytes(wire) ^ 1 << bit).to_bytes(len(wire))
        assert FrameReader().feed(spoilt) == []


def test_an_endless_frame_is_dropped():
    assert FrameReader().feed(frame(bytes(10_000)) + frame(b"x")) == [b"x"]


@given(st.sampled_from((b"", b"R", b"E", b"HSOCK", b"HSOCK\x01")), st.binary(max_size=40))
def test_a_sound_frame_of_nonsense_is_ignored_or_is_the_kind_that_it_says(start, rest):
    message = decode(start + rest)
    kinds = {b"H": BoardHello, b"R": Report, b"E": EventBatch}
    assert message is None or type(message) is kinds[(start + rest)[:1]]


@given(st.integers(-(2**40), 2**40), st.integers(-(2**31), 2**31 - 1))
def test_a_counter_is_followed_through_its_wrap(near, moved):
    assert unwrap((near + moved) % 2**32, near) == near + moved


def test_the_protocol_pages_examples_are_what_is_sent():
    page = (ROOT / "docs" / "controller-protocol.md").read_text(encoding="utf-8")
    orders = Orders(7, 1, signal=Signal.STEADY, team_lamps=3, go_number=1, go_tick=0xC000)
    for message in (join(7), orders.encode()):
        assert frame(message).hex(" ").upper() in page
