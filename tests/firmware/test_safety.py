"""The firmware on its own: junk, a host that vanishes, its own faults, and the motor's pulses."""

from itertools import pairwise
from random import Random

from firmware.emulator.board import BUZZER, CYCLES_PER_US, ENABLE, GO_LAMP, STEP, TEAM_LAMPS
from sockgame.devices.controller.frames import frame
from sockgame.devices.controller.messages import BoardHello, Orders, Report, SpinState, join
from sockgame.table.devices import Signal

WDTCSR, WDE = 0x60, 0x08
LOUD = Orders(7, signal=Signal.GO, team_lamps=3, go_number=1, spin_number=1).encode()


def junk(random):
    spoilt = bytearray(frame(LOUD))
    spoilt[random.randrange(1, len(spoilt) - 1)] ^= 1 << random.randrange(8)
    return random.choice((
        random.randbytes(random.randrange(300)),
        bytes(random.choices(b"\xc0\xdb\xdc\xdd\xff\x00O", k=40)),
        b"AT+GCAP\r\n",
        bytes(spoilt),
        frame(LOUD)[: random.randrange(len(LOUD))],
        frame(LOUD[: random.randrange(len(LOUD))]),
        frame(LOUD + random.randbytes(random.randrange(1, 60))),
        frame(b"O\x08" + LOUD[2:]),
    ))  # fmt: skip


def test_seeded_garbage_moves_nothing_and_the_next_orders_are_heard(probe):
    random = Random(1)
    probe.board.record(STEP, ENABLE, GO_LAMP, BUZZER, *TEAM_LAMPS)
    for probe.orders.serial in range(1, 200):
        noise = junk(random) + junk(random)
        probe.board.write(noise)
        probe.send(probe.orders.encode())
        heard = probe.listen(len(noise) * 100 + 10_000)
        assert [m.serial for m in heard if isinstance(m, Report)] == [probe.orders.serial]
    assert probe.board.recorded() == []


def test_well_formed_nonsense_cannot_wedge_it(probe):
    random = Random(2)
    for _ in range(200):
        probe.send(LOUD[:3] + random.randbytes(len(LOUD) - 3))
        probe.board.set_button(0, random.random() < 0.5)
        probe.listen(5_000)
    probe.orders = Orders(8, spin_number=1, spin_target=400)
    probe.send(join(8))
    probe.exchange(400)
    assert probe.report.spin_state == SpinState.LANDED
    assert probe.board.world.motor_steps % 1600 == 400


def test_when_the_host_goes_quiet_the_motor_stops_and_nothing_is_left_on(probe):
    orders, board = probe.orders, probe.board
    orders.spin_number, orders.team_lamps, orders.go_number = 1, 3, 1
    orders.go_tick = probe.tick_of(board.cycle) + 2_400_000
    probe.exchange(30)
    board.record(STEP, GO_LAMP)
    quiet_cycle = board.cycle
    heard = probe.listen(2_000_000)
    changes = board.recorded()
    assert {change.pin for change in changes} == {STEP}
    assert changes[-1].cycle - quiet_cycle < 800_000 * CYCLES_PER_US
    assert board.is_high(ENABLE) and not any(map(board.is_high, TEAM_LAMPS))
    assert sum(isinstance(message, BoardHello) for message in heard) in (19, 20)
    orders.go_number = 0
    probe.exchange(5)
    assert probe.report.spin_state == SpinState.CALLED_OFF and board.is_high(ENABLE)


def test_the_watchdog_ends_a_hang_and_lets_the_motor_go(probe):
    probe.orders.spin_number = 1
    probe.exchange(30)
    assert not probe.board.is_high(ENABLE)
    probe.board.hang()
    heard = probe.listen(350_000)
    assert probe.board.is_high(ENABLE)
    assert isinstance(heard[-1], BoardHello) and heard[-1].session == 0
    # The reset that ends a hang with interrupts off is armed too, but simavr never applies it.
    assert probe.board.memory(WDTCSR, 1)[0] & WDE


def test_a_spin_speeds_up_eases_down_and_never_jolts(probe):
    probe.board.record(STEP, ENABLE)
    probe.orders.spin_number, probe.orders.spin_target = 1, 800
    probe.exchange(340)
    on, *pulses, off = probe.board.recorded()
    assert (on.pin, on.high, off.pin, off.high) == (ENABLE, False, ENABLE, True)
    rises, falls = ([p.cycle for p in pulses[half::2]] for half in (0, 1))
    assert min(f - r for r, f in zip(rises, falls, strict=True)) >= 1.9 * CYCLES_PER_US
    assert len(rises) == 4 * 1600 + 800
    # By whole steps, which are what the motor can slip.
    speeds = [8 * 16e6 / (b - a) for a, b in pairwise(rises[::8])]
    assert speeds[0] < 600 and speeds[-1] < 300 and 3_950 < max(speeds) < 4_100
    assert max(abs(b * b - a * a) / 16 for a, b in pairwise(speeds)) < 40_000  # Steps/s/s.
