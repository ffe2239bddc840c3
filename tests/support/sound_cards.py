"""A Pi 4's three sound cards and two HDMI sockets. The real ALSA plays each card into a file."""

CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
"""
# Nothing holds these cards to real time, so their silence is dropped before it fills the disk.
CONFIGURATION = r"""
pcm.sysdefault {
    @args [ CARD ]
    @args.CARD { type string }
    type file
    file { @func concat strings [ "|tr -d '\\000' >> '%s/" $CARD "/heard.raw'" ] }
    slave.pcm { type null }
}
pcm.default "sysdefault:CARD=Headphones"
"""


class SoundCards:
    """`root` stands for `/`, and `seen_as` is its path to the program that plays."""

    def __init__(self, root, seen_as=None):
        self._root, seen_as = root, seen_as or root
        self._write("proc/asound/cards", CARDS)
        self._write("alsa.conf", CONFIGURATION % f"{seen_as}/cards")
        self.env = {"ALSA_CONFIG_PATH": f"{seen_as}/alsa.conf", "SDL_AUDIODRIVER": "alsa"}
        for card in ("Headphones", "vc4hdmi0", "vc4hdmi1"):
            (root / "cards" / card).mkdir(parents=True, exist_ok=True)
        self.plug_the_tv_into(None)

    def plug_the_tv_into(self, socket):
        for each in (1, 2):
            status = "connected" if each == socket else "disconnected"
            self._write(f"sys/class/drm/card1-HDMI-A-{each}/status", f"{status}\n")

    def heard(self):
        files = self._root.glob("cards/*/heard.raw")
        return {file.parent.name for file in files if file.stat().st_size}

    def _write(self, path, text):
        (self._root / path).parent.mkdir(parents=True, exist_ok=True)
        (self._root / path).write_text(text)
