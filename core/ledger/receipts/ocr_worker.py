"""The OCR worker: pictures in on stdin, scans out on stdout, until stdin closes."""

import io
import os
import sys
import warnings

from PIL import Image, ImageOps
from rapidocr import RapidOCR

from core.ledger.receipts.scan import MOST_MEGAPIXELS, SIZE_BYTES, Scan, TextBox, framed

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")


def main() -> None:
    os.nice(10)  # chats and reminders come first
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library's print must not become an answer
    Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    engine = RapidOCR(params={"Global.log_level": "error"})
    while header := sys.stdin.buffer.read(SIZE_BYTES):
        scan = _scan(engine, sys.stdin.buffer.read(int.from_bytes(header)))
        answers.write(framed(scan.model_dump_json().encode()))
        answers.flush()


def _scan(engine: RapidOCR, content: bytes) -> Scan:
    try:
        picture = _upright_on_white(Image.open(io.BytesIO(content), formats=_FORMATS))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        return Scan(problem="too_many_pixels")
    except (OSError, ValueError):
        return Scan(problem="unreadable")
    result = engine(picture)
    texts, boxes = getattr(result, "txts", None), getattr(result, "boxes", None)
    if texts is None or boxes is None:
        return Scan()
    found = zip(texts, boxes.tolist(), strict=True)
    return Scan(boxes=[TextBox(text=text, corners=corners) for text, corners in found])


def _upright_on_white(picture: Image.Image) -> Image.Image:
    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")


if __name__ == "__main__":
    main()
