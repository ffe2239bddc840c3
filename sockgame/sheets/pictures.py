"""Users' own pictures on their way in, and every item's picture on its way to paper."""

import io
import struct
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from sockgame.errors import SockGameError
from sockgame.store.home import reason
from sockgame.text import tr

MAX_PICTURE_MIB = 40
MAX_PICTURE_BYTES = MAX_PICTURE_MIB * 2**20
MAX_MEGAPIXELS = 64
KEPT_SIDE_PX = 768
TOO_BIG = tr(
    "That file is over {mib} MiB or {megapixels} megapixels, the limit for a "
    "picture. Use a smaller copy",
    mib=MAX_PICTURE_MIB,
    megapixels=MAX_MEGAPIXELS,
)

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_DAMAGE = (OSError, ValueError, SyntaxError, TypeError, EOFError, RuntimeError, struct.error)


def picture_png(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return kept_png(file.read(MAX_PICTURE_BYTES + 1))
    except OSError as error:
        raise SockGameError(
            tr("{file} cannot be read ({reason})", file=path.name, reason=reason(error))
        ) from None
    except SockGameError as error:
        raise SockGameError(tr("{file}: {problem}", file=path.name, problem=error)) from None


def kept_png(photo: bytes) -> bytes:
    """Upright, small enough to draw quickly, and without the photo's place and time. It is slow."""
    if len(photo) > MAX_PICTURE_BYTES:
        raise SockGameError(TOO_BIG)
    is_heif = photo[4:8] == b"ftyp" and _heif_is_readable()
    formats = (*_FORMATS, "HEIF") if is_heif else _FORMATS
    try:
        with warnings.catch_warnings(action="ignore"):
            return _png(_small_and_upright(Image.open(io.BytesIO(photo), formats=formats)))
    except (Image.DecompressionBombError, MemoryError):
        raise SockGameError(TOO_BIG) from None
    except _DAMAGE:
        if photo[4:11] == b"ftyphei" and not is_heif:
            raise SockGameError(tr("This computer cannot read HEIC photos. Use a JPEG")) from None
        raise SockGameError(
            tr(
                "That file is not a picture, or is damaged. Use a JPEG, HEIC, PNG, WebP, AVIF, "
                "GIF, BMP or TIFF"
            )
        ) from None


@cache
def _heif_is_readable() -> bool:
    try:
        from pi_heif import register_heif_opener
    except ImportError:  # As on Windows on Arm.
        return False
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return True


def _small_and_upright(image: Image.Image) -> Image.Image:
    # A JPEG can be decoded straight to a fraction of its size.
    image.draft("RGB", (KEPT_SIDE_PX, KEPT_SIDE_PX))
    if image.width * image.height > MAX_MEGAPIXELS * 10**6:
        raise Image.DecompressionBombError
    image.load()
    turn = None
    with suppress(*_DAMAGE):  # A camera's muddled notes are no reason to refuse its photo.
        turn = image.getexif().get(ExifTags.Base.Orientation)
    # A photo is shrunk before it is copied, since a Pi has no room for two of 48 megapixels.
    if image.mode != "RGB" or image.has_transparency_data:
        image = _in_colour(image)
    image.thumbnail((KEPT_SIDE_PX, KEPT_SIDE_PX))
    small = image.convert("RGBA")
    small.info.clear()
    if turn in range(2, 9):
        small.getexif()[ExifTags.Base.Orientation] = turn
        ImageOps.exif_transpose(small, in_place=True)
    return small


def smaller_photo(png: Path | io.BytesIO, side_px: int) -> bytes | None:
    """None if the stored file has been damaged since."""
    try:
        with Image.open(png, formats=("PNG",)) as image:
            image.thumbnail((side_px, side_px))
            return _png(image.convert("RGBA"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


@lru_cache(maxsize=64)
def printed_drawing(svg: str, side_px: int) -> bytes:
    """Drawn by the TV's own renderer, and stored once in a PDF however many pages show it."""
    import pygame

    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side_px, side_px))
    return _png(Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA")))


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it all to white.
        image = image.convert("I").point(lambda level: level * (1 / 256))
    return image.convert("RGBA")


def _png(image: Image.Image) -> bytes:
    image.info.clear()
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
