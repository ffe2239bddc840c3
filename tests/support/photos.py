"""Photos as a phone's camera makes them: stored on their side, with a note of where they were."""

import io

from PIL import ExifTags, Image

from tests.support.programs import ROOT

STREET = b"Our street"
# The same as `camera_jpeg((128, 64))`, encoded by libheif. pi-heif can only read.
CAMERA_HEIC = (ROOT / "tests/sheets/samples/turned.heic").read_bytes()


def camera_jpeg(size=(128, 64), top="red", orientation=6):
    """Upright, its top half is that colour and the rest is blue."""
    photo, exif = Image.new("RGB", size, "blue"), Image.Exif()
    photo.paste(top, (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: STREET.decode()}
    photo.save(file := io.BytesIO(), "JPEG", exif=exif, comment=STREET, xmp=STREET)
    return file.getvalue()
