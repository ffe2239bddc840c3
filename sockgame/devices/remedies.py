"""What to try when a part opens but does not work. The TV and `doctor` give the same advice."""

from sockgame.text import tr

SILENT_BUTTON = tr("If one does not light, check its two wires: one to its pin, one to ground")
STUCK_BUTTON = tr("Free the button, or check that its wires are on COM and NO, not NC")
CHATTERING_BUTTON = tr("Push its wires on firmly, and keep the cable away from mains leads")
WORN_BUTTON = tr("Push its wires on firmly, or change its microswitch")
DARK_LAMP = tr("If not, check its wires and its 5 V, and try an LED the other way round")
SILENT_ACTIVE_BUZZER = tr(
    "If not, check its plus and minus. If it only clicks, fit an active buzzer"
)
SILENT_PASSIVE_BUZZER = tr(
    "If not, check its resistor and ground. If it rasps, fit a passive buzzer"
)
NO_COUNTS = tr("If the count does not move, check the encoder’s power, ground, A and B")
NO_INDEX = tr(
    "If the index is never seen, check that the disc’s inner fence runs through its sensor"
)
LOST_COUNTS = tr("Counts are being lost. Push the encoder’s wires on firmly, or fit a coarser disc")
STILL_MOTOR = tr("Check the motor’s own supply, and that its driver shares ground with the board")
UNCALIBRATED = tr("Open the wiring test on the TV and choose Calibrate")
