"""The limits for each address, which loopback is spared, on stand-in sockets."""

from sockgame.web import limits
from sockgame.web.limiter import ConnectionLimiter
from sockgame.web.limits import Allowance

PHONE, OTHER_PHONE = "192.0.2.1", "192.0.2.2"


class Socket:
    closing = aborted = False

    def is_closing(self):
        return self.closing

    def abort(self):
        self.aborted = True


def test_one_address_cannot_take_every_socket():
    limiter = ConnectionLimiter()
    admitted = [limiter.admit((PHONE, port), Socket()) for port in range(30)]
    assert admitted.count(True) == limits.MAX_SOCKETS_PER_ADDRESS
    assert limiter.admit((OTHER_PHONE, 1), Socket())
    limiter.forget((PHONE, 0))
    assert limiter.admit((PHONE, 99), Socket())


def test_one_address_cannot_knock_without_end(monkeypatch):
    monkeypatch.setattr(limits, "CONNECTS_PER_S", 0)
    limiter, admitted = ConnectionLimiter(), 0
    for port in range(100):
        admitted += limiter.admit((PHONE, port), Socket())
        limiter.forget((PHONE, port))
    assert admitted == limits.CONNECT_BURST


def test_a_socket_that_will_not_close_is_cut_at_the_second_sweep():
    limiter, stuck, sound = ConnectionLimiter(), Socket(), Socket()
    limiter.admit((PHONE, 1), stuck)
    limiter.admit((PHONE, 2), sound)
    stuck.closing = True
    limiter.sweep()
    assert not stuck.aborted
    limiter.sweep()
    assert (stuck.aborted, sound.aborted) == (True, False)


def test_an_allowance_comes_back_with_time_but_never_past_its_burst():
    now_s = [0.0]
    allowance = Allowance(per_s=2, burst=3, now_s=lambda: now_s[0])
    assert [allowance.spend() for _ in range(4)] == [True, True, True, False]
    now_s[0] = 0.5
    assert [allowance.spend() for _ in range(2)] == [True, False]
    now_s[0] = 100
    assert not allowance.spend(4) and allowance.spend(3)
