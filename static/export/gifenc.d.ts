// The part of gifenc that gif.ts uses. The package has no types.

type Palette = number[][];

export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
export function nearestColorIndex(palette: Palette, colour: number[]): number;
export function GIFEncoder(): {
  writeFrame(
    pixels: Uint8Array,
    width: number,
    height: number,
    options: {
      palette: Palette | null;
      colorDepth: number;
      delay: number;
      transparent: boolean;
      transparentIndex: number;
      dispose: number;
    },
  ): void;
  finish(): void;
  bytesView(): Uint8Array<ArrayBuffer>;
};
