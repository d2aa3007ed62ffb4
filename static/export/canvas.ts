// Paints the board's SVG onto a canvas. Loading it as an image gives the same picture, but builds a
// whole document for each frame and takes several times as long.

type Context = CanvasRenderingContext2D;

/** The attributes that an element hands down to those inside it, with SVG's defaults. */
const INHERITED = {
  "fill": "black",
  "stroke": "none",
  "stroke-width": "1",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dasharray": "",
  "font-size": "16",
  "font-weight": "normal",
  "font-family": "sans-serif",
  "text-anchor": "start",
};
type Style = typeof INHERITED;

const numbersIn = (text: string | null) => text?.match(/[^\s,]+/g)?.map(Number) ?? [];

/** Paints at the SVG's own size. It knows the elements that a board has, and throws at any other. */
export function paintSvg(context: Context, svg: Element, fontFamily: string): void {
  const [left, top] = numbersIn(svg.getAttribute("viewBox"));
  context.save();
  context.translate(-left, -top);
  for (const child of svg.children) {
    paint(context, child, { ...INHERITED, "font-family": fontFamily });
  }
  context.restore();
}

function paint(context: Context, element: Element, around: Style): void {
  const style = { ...around };
  for (const name of element.getAttributeNames()) {
    if (name in style) style[name as keyof Style] = element.getAttribute(name)!;
  }
  context.save();
  context.globalAlpha *= Number(element.getAttribute("opacity") ?? 1);
  transform(context, element.getAttribute("transform") ?? "");
  if (element.tagName === "g") {
    for (const child of element.children) paint(context, child, style);
  } else if (element.tagName === "text") write(context, element, style);
  else draw(context, outline(element), style);
  context.restore();
}

function transform(context: Context, list: string): void {
  for (const [, name, values] of list.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first, second] = numbersIn(values);
    if (name === "translate") context.translate(first, second ?? 0);
    else if (name === "scale") context.scale(first, second ?? first);
    else if (name === "rotate") context.rotate(first * Math.PI / 180);
    else throw new Error(`A GIF cannot paint the transform ${name}`);
  }
}

/** A large board has hundreds of queens one after another, which all have the same outline. */
let latest: { data: string; path: Path2D } | undefined;

function outline(element: Element): Path2D {
  if (element.tagName === "path") {
    const data = element.getAttribute("d")!;
    if (data !== latest?.data) latest = { data, path: new Path2D(data) };
    return latest.path;
  }
  const size = (name: string) => Number(element.getAttribute(name));
  const path = new Path2D();
  if (element.tagName !== "rect") throw new Error(`A GIF cannot paint <${element.tagName}>`);
  path.roundRect(size("x"), size("y"), size("width"), size("height"), size("rx"));
  return path;
}

function draw(context: Context, path: Path2D, style: Style): void {
  if (style.fill !== "none") {
    context.fillStyle = style.fill;
    context.fill(path);
  }
  if (style.stroke === "none") return;
  context.strokeStyle = style.stroke;
  context.lineWidth = Number(style["stroke-width"]);
  context.lineCap = style["stroke-linecap"] as CanvasLineCap;
  context.lineJoin = style["stroke-linejoin"] as CanvasLineJoin;
  context.setLineDash(numbersIn(style["stroke-dasharray"]));
  context.stroke(path);
}

function write(context: Context, element: Element, style: Style): void {
  const [text, anchor] = [element.textContent, style["text-anchor"]];
  if (!text) return;
  context.font = `${style["font-weight"]} ${style["font-size"]}px ${style["font-family"]}`;
  context.textAlign = anchor === "middle" ? "center" : anchor as CanvasTextAlign;
  context.fillStyle = style.fill;
  context.fillText(text, Number(element.getAttribute("x")), Number(element.getAttribute("y")));
}
