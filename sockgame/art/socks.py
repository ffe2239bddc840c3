"""Each team's sock. Patterns tell the teams apart where colour cannot."""

from sockgame.art.drawing import disc, fill, line, svg
from sockgame.art.palette import CREAM, INK, OAT, TEAM_LOOKS

_SOCK = (
    "M44 38V92C44 104 34 110 34 124C34 142 50 149 65 149C73 149 79 152 85 155.5L128 180"
    "C142 188 162 187 171 171C180 155 174 137 160 129L124 108Q114 102 114 90V38Z"
)
_CUFF = "M47 13Q79 9 111 13Q119 14 119 22V38Q119 46 111 45Q79 42 47 45Q39 46 39 38V22Q39 14 47 13Z"
_RIBS = "M53 21V37M66 20V36M79 19V35M92 20V36M105 21V37"
_HEEL = "M40 105C37 111 34 116 34 124C34 142 50 149 65 149L72 150C78 126 64 106 40 105Z"
_TOE = "M128 180C142 188 162 187 171 171C180 155 174 137 160 129C140 136 126 158 128 180Z"
_SHADE = (
    "M44 44V92C44 104 34 110 34 124C34 142 50 149 65 149C73 149 79 152 85 155.5L128 180"
    "C142 188 162 187 171 171C158 178 144 176 132 169L90 145C80 139 72 139 64 138"
    "C50 137 45 131 45 123C45 112 54 106 54 92V52Q84 48 114 52V44Z"
)
_SPOTS = ((60, 61), (96, 61), (78, 79), (58, 95), (99, 95), (83, 113), (116, 122), (95, 140),
          (120, 155), (136, 134))  # fmt: skip
_SQUARES = ((44, 48), (79, 48), (61.5, 65.5), (96.5, 65.5), (44, 83), (79, 83), (96.5, 100.5),
            (79, 118), (114, 118), (96.5, 135.5), (112, 153))  # fmt: skip


def _scattered(motif: str, *centres: tuple[int, int]) -> str:
    """`motif` is a path that moves on from its own centre."""
    return "".join(f"M{x} {y}{motif}" for x, y in centres)


_PATTERNS = {
    "stripes": (
        "M44 56Q79 62 114 56V68Q79 74 44 68ZM44 81Q79 88 114 80V92Q79 101 44 93Z"
        "M117 103L125 109Q96 124 88 157L77 151Q84 116 117 103Z"
        "M137 116L148 122Q118 138 113 171L102 165Q108 131 137 116Z"
    ),
    "spots": "".join(disc(x, y, 7.5) for x, y in _SPOTS),
    "zigzags": (
        "M44 53L56 64L67 53L79 64L91 53L102 64L114 53V65L102 76L91 65L79 76L67 65L56 76L44 65Z"
        "M44 79L56 90L67 79L79 90L91 79L102 90L114 79V91L102 102L91 91L79 102L67 91L56 102L44 91Z"
        "M116 102L100 110L104 125L88 130L92 145L77 151L87 157L103 151L99 136L115 131L111 116"
        "L126 109ZM139 117L123 124L127 139L111 144L115 159L101 165L111 170L126 165L122 150"
        "L138 145L134 130L149 123Z"
    ),
    "diamonds": (
        "M44 73L61.5 51L79 73L61.5 95ZM79 73L96.5 51L114 73L96.5 95Z"
        "M130 111L104 114L114 137L140 135ZM114 137L88 139L98 163L124 160Z"
        "M79 92L90 106L79 120L68 106Z"
    ),
    "stars": _scattered(
        "m0 -22l7 14 15 2 -11 11 3 15 -14 -7 -14 7 3 -15 -11 -11 15 -2z",
        (67, 70), (94, 104), (113, 144),
    ),
    "checks": "".join(f"M{x} {y}h17.5v17.5h-17.5z" for x, y in _SQUARES),
    "hearts": _scattered("m0 24c-46 -30 -18 -60 0 -35c18 -25 46 5 0 35z", (80, 73), (104, 131)),
    "waves": "".join(
        f"M{x} {y}q9 -12 17.5 0t17.5 0t17.5 0t17.5 0v9q-9 12 -17.5 0t-17.5 0t-17.5 0t-17.5 0z"
        for x, y in ((44, 58), (44, 82), (48, 106), (68, 130))
    ),
    "ribs": (
        "M54 46h10V112L54 106ZM74 46h10V108Q84 124 96 131L134 152L130 161L90 139Q74 130 74 110Z"
        "M94 46h10V98Q104 109 114 115L148 134L141 141L108 123Q94 115 94 100Z"
    ),
    "crosses": _scattered(
        "m-6 -17h12v11h11v12h-11v11h-12v-11h-11v-12h11z", (95, 66), (64, 88), (92, 118), (122, 146)
    ),
    "triangles": _scattered(
        "m-17 -13h34l-17 27z", (62, 62), (96, 62), (62, 94), (96, 94), (92, 130), (124, 130)
    ),
    "rings": _scattered(
        "m-17 0a17 17 0 0 1 34 0a17 17 0 0 1 -34 0zm8 0a9 9 0 0 0 18 0a9 9 0 0 0 -18 0z",
        (64, 66), (95, 84), (87, 122), (120, 143),
    ),
}  # fmt: skip


def sock_svg(team: int) -> str:
    """The toe points right. A cream edge keeps it clear of any background, its own colour too."""
    look = TEAM_LOOKS[team % len(TEAM_LOOKS)]
    return svg(
        line(_SOCK, CREAM, 14),
        line(_CUFF, CREAM, 14),
        fill(_SOCK, look.colour),
        fill(_PATTERNS[look.pattern], look.light),
        fill(_HEEL + _TOE, look.dark),
        fill(_SHADE, INK, 0.16),
        line("M40 105C64 106 78 126 72 150M160 129C140 136 126 158 128 180", width=4),
        line("M47 117L51 124L55 118M54 129L58 136L62 130", look.colour, 3),
        line("M157 142Q165 149 165 158", look.light, 4),
        line(_SOCK),
        fill(_CUFF, CREAM),
        fill("M39 36Q79 32 119 36V44Q79 42 39 44Z", OAT),
        line(_RIBS, look.colour, 4),
        line(_CUFF),
    )
