import errno
import os
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from firmware.emulator.board import Board
from firmware.emulator.kit import Kit
from sockgame.devices.controller import ports, status
from sockgame.devices.controller.device import Controller
from sockgame.devices.controller.frames import frame
from sockgame.table.clock import RealClock, VirtualClock
from sockgame.table.devices import Lights, Signal
from tests.support.controller import need_the_emulator


@pytest.fixture
def stranger():
    """Some other device, with the same USB chip."""
    master, slave = os.openpty()
    os.set_blocking(master, False)
    yield SimpleNamespace(master=master, port=os.ttyname(slave))
    os.close(master)
    os.close(slave)


def search_among(kit, *names):
    listed = list(names)
    kit.controller = Controller(kit.clock, list_ports=lambda: listed)
    return listed


def test_only_the_usb_chips_of_such_boards_are_tried(monkeypatch):
    plugged = {"nano": (0x1A86, 0x7523), "uno": (0x2341, 0x43), "modem": (0x12D1, 0x1001)}
    listed = [SimpleNamespace(device=name, vid=v, pid=p) for name, (v, p) in plugged.items()]
    listed.append(SimpleNamespace(device="built-in", vid=None, pid=None))
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: listed)
    assert ports.likely_ports() == ["nano", "uno"]


def test_the_board_is_found_by_its_hello_and_a_stranger_is_sent_nothing(kit, stranger):
    search_among(kit, stranger.port, str(kit.cable.path))
    kit.step()
    os.write(stranger.master, b"start\nok T:21.0\n")
    kit.connect()
    assert f"Connected on {kit.cable.path} " in kit.controller.status.detail
    with pytest.raises(BlockingIOError):
        os.read(stranger.master, 1)
    ports.Port(stranger.port).close()  # It has been let go.


def test_a_board_that_is_plugged_in_later_is_found(kit):
    listed = search_among(kit)
    kit.run_for(1_000_000)
    assert kit.controller.status == status.NO_BOARD
    listed.append(str(kit.cable.path))
    kit.connect()


def test_a_silent_device_is_left_alone_until_it_is_replugged(kit):
    listed = search_among(kit, str(kit.cable.path))
    kit.cable.to_host = lambda data: b""
    kit.run_until(lambda: not kit.controller.status.searching)
    assert "sockgame firmware flash" in kit.controller.status.remedy
    kit.cable.to_host = bytes
    kit.run_for(2_000_000)
    assert not kit.controller.status.connected
    name = listed.pop()
    kit.run_for(600_000)
    listed.append(name)
    kit.connect()


def test_after_a_replug_it_keeps_to_its_own_board_and_not_the_spare(kit, tmp_path):
    (tmp_path / "spare").mkdir()
    with closing(Kit(tmp_path / "spare")) as spare:
        ours, theirs = str(kit.cable.path), str(spare.cable.path)
        listed = search_among(kit, ours)
        kit.connect()
        listed[:] = [theirs]
        kit.cable.unplug()
        kit.run_for(1_000_000)
        assert kit.controller.status == status.only_spares([theirs])
        ports.Port(theirs).close()  # It has not been opened.
        kit.cable.plug()
        listed.append(ours)
        kit.connect()
        assert f"Connected on {ours} " in kit.controller.status.detail


def test_windows_error_31_is_blamed_on_the_driver_and_not_on_another_program():
    error = OSError(
        "Cannot configure port, something went wrong. Original message: "
        "PermissionError(13, 'A device attached to the system is not functioning.', None, 31)"
    )
    assert "Device Manager" in status.cannot_open("COM3", error).remedy


@pytest.mark.parametrize("has_a_port", [False, True])
def test_a_nano_that_brltty_has_taken_is_explained(tmp_path, monkeypatch, has_a_port):
    (tmp_path / "1-1:1.0" / ("ttyUSB0" if has_a_port else "power")).mkdir(parents=True)
    (tmp_path / "1-1:1.0" / "uevent").write_text("DEVTYPE=usb_interface\nPRODUCT=1a86/7523/264\n")
    (tmp_path / "brltty").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(ports, "USB_DEVICES", tmp_path)
    controller = Controller(VirtualClock(), list_ports=list)
    controller.exchange()
    assert ("remove brltty" in controller.status.remedy) != has_a_port


def test_it_waits_out_the_bootloader(tmp_path):
    need_the_emulator()
    with closing(Kit(tmp_path, Board(bootloader=True))) as kit:
        began_us = kit.clock.now_us()
        kit.connect()
        assert 500_000 < kit.clock.now_us() - began_us < 3_000_000
        kit.board.reset()
        kit.run_until(lambda: not kit.controller.status.connected)
        kit.connect()


@pytest.mark.parametrize("steps", range(8))
def test_it_can_be_unplugged_at_any_point_of_the_handshake(kit, steps):
    for _ in range(steps):
        kit.step()
    kit.cable.unplug()
    kit.run_for(100_000)
    assert not kit.controller.status.connected
    kit.cable.plug()
    kit.connect()


@pytest.mark.parametrize(
    ("version", "verdict", "remedy"), [(0, "too old", "Close"), (2, "too new", "Update sockgame")]
)
def test_another_version_of_the_firmware_is_explained(stranger, version, verdict, remedy):
    with closing(Controller(VirtualClock(), stranger.port)) as controller:
        controller.exchange()
        os.write(stranger.master, frame(b"HSOCK" + bytes([version]) + b"anything at all"))
        controller.exchange()
        found = controller.status
    assert verdict in found.detail and f"protocol {version}" in found.detail
    assert found.remedy.startswith(remedy) and "firmware flash" in found.remedy
    assert not found.connected and not found.searching


def answer_for(port):
    with closing(Controller(RealClock(), str(port))) as controller:
        controller.start()
        return controller.wait_for_status()


def test_a_port_that_cannot_be_used_is_explained(tmp_path, stranger):
    assert "There is no port" in answer_for(tmp_path / "absent").detail
    (tmp_path / "notes").write_text("mine")
    for port in (tmp_path / "notes", tmp_path, "nul\0byte"):
        assert "does not work as a serial port" in answer_for(port).detail
    assert (tmp_path / "notes").read_text() == "mine"
    with closing(ports.Port(stranger.port)):
        assert "Another program" in answer_for(stranger.port).detail
    assert "dialout" in status.cannot_open("ttyUSB0", OSError(errno.EACCES, "denied")).remedy


def test_a_search_that_hangs_and_then_fails_holds_nothing_up():
    listing, let_go = threading.Event(), threading.Event()

    def list_slowly():
        listing.set()
        let_go.wait()
        raise TypeError("gone")

    with closing(Controller(RealClock(), list_ports=list_slowly)) as controller:
        controller.start()
        assert listing.wait(30)
        controller.show(Lights(Signal.READY))
        assert controller.drain() == [] and controller.reported_until_us() is None
        assert not controller.schedule_go(0) and controller.status.searching
        let_go.set()
        assert "gone" in controller.wait_for_status().detail


def test_pyserial_is_not_imported_at_launch():
    check = "import sys, sockgame.devices.controller.device; sys.exit('serial' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
