"""Multicast DNS listens on every interface, so this runs where loopback is the only one."""

import subprocess
import sys
from pathlib import Path

from tests.support.programs import ROOT, need

ADDRESS = "192.0.2.1"


def test_a_phone_finds_the_station_by_name_and_a_second_station_takes_another(tmp_path):
    need("unshare", "ip")
    script = f'ip link set lo up multicast on && ip address add {ADDRESS}/32 dev lo && exec "$@"'
    program = [sys.executable, "-m", "tests.web.test_network_name", tmp_path]
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", script, "-", *program]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split()[-4:] == ["sockgame.local", "sockgame-2.local", ADDRESS, "200"], done


def main(folder):
    from http.client import HTTPConnection

    from zeroconf import AddressResolver, Zeroconf

    from sockgame.web import addresses
    from tests.support.phones import Station, eventually

    addresses.endpoint_from = lambda _: addresses.Endpoint(ADDRESS)
    for name in ("first", "second"):
        station = Station(folder / name)
        eventually(lambda station=station: ".local" in station.status.typed_address)
        host, port = station.status.typed_address.split(":")
        print(host)
    with Zeroconf(interfaces=[ADDRESS]) as phone:
        (lookup := AddressResolver(f"{host}.")).request(phone, 20_000)
    (address,) = lookup.parsed_addresses()
    (page := HTTPConnection(address, port)).request("GET", "/")
    print(address, page.getresponse().status)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
