"""A link as a QR code, for phones to scan from the projector."""

from typing import Annotated, TypedDict

from msgspec import Meta

from ...api.requests import Body, Requests

requests = Requests()


class QrLink(Body, kw_only=True):
    url: Annotated[str, Meta(max_length=300)]


class QrImage(TypedDict):
    image: str  # an SVG, as a data: URL


@requests.on("qr")
def qr(body: QrLink) -> QrImage:
    import segno  # Imported on first use, as it would slow every start.

    code = segno.make_qr(body.url, error="m")
    return QrImage(image=code.svg_data_uri(light="#fff", omitsize=True))
