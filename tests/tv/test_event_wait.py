import threading

import pygame

from sockgame.tv.kit.event_wait import wait_for_an_event

AN_HOUR_US = 3_600_000_000


def test_a_key_ends_the_wait_and_is_left_for_the_loop_to_read(tv):
    pygame.event.clear()
    key = pygame.Event(pygame.KEYDOWN, key=pygame.K_a, scancode=0, mod=0)
    threading.Timer(0.05, pygame.event.post, [key]).start()
    wait_for_an_event(AN_HOUR_US)
    assert [event.key for event in pygame.event.get(pygame.KEYDOWN)] == [pygame.K_a]
