"""Pictures of receipts, drawn on the spot."""

import io

from PIL import Image, ImageDraw, ImageFont

CAFE = (
    "CORNER CAFE",
    "15/12/2025 12:04",
    "Soup|6.50",
    "Sandwich|16.90",
    "TOTAL|23.40",
    "CASH|50.00",
    "CHANGE|26.60",
)


def picture_of(*lines):
    """What follows a `|` is set against the right edge."""
    picture = Image.new("RGB", (480, 420), "white")
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(26)
    for row, line in enumerate(lines):
        left, _, right = line.partition("|")
        draw.text((30, 30 + 48 * row), left, "black", font)
        draw.text((450, 30 + 48 * row), right, "black", font, anchor="ra")
    content = io.BytesIO()
    picture.save(content, "JPEG")
    return content.getvalue()
