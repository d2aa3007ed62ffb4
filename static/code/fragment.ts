// A program travels in a link's fragment, which browsers send to no server. It is deflated, whose
// checksum also tells a link that was cut short from a program that is unfinished.

const PREFIX = "program=";

export const holdsProgram = (fragment: string): boolean => fragment.startsWith(PREFIX);

export const toFragment = async (program: string): Promise<string> =>
  PREFIX + await deflated(program);

/** In base64url, with no padding. */
export async function deflated(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the fragment is damaged, or holds more than so many characters. */
export async function fromFragment(fragment: string, longest: number): Promise<string> {
  // A link in a sentence often takes the punctuation after it along.
  const base64 = fragment.slice(PREFIX.length).match(/^[\w-]*/)![0];
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  let program = "";
  await new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]).stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .pipeTo(
      new WritableStream({
        write(text) {
          if ((program += text).length > longest) throw new RangeError("too long");
        },
      }),
    );
  return program;
}
