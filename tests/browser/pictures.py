from PIL import Image, ImageChops, ImageFilter

# Where a GIF's board lies: its longer side takes all but the edges of the height.
EDGE, LONGER_SIDE = 10, 460


def assert_same_board(gif, png):
    """The GIF's last frame is painted by the page's code, and the PNG by the browser from SVG."""
    gif.seek(gif.n_frames - 1)
    width, height = (round(side * LONGER_SIDE / max(png.size)) for side in png.size)
    painted = gif.convert("RGB").crop((EDGE, EDGE, EDGE + width, EDGE + height))
    drawn = png.convert("RGB").resize((width, height), Image.Resampling.BOX)
    # The blur forgives edges that fall on another part of a pixel.
    one, other = (each.filter(ImageFilter.GaussianBlur(2)) for each in (painted, drawn))
    assert max(worst for _, worst in ImageChops.difference(one, other).getextrema()) < 40
