/** The value whose JSON was deflated and then written in base64. */
export function unpackJson<T>(packed: string): Promise<T> {
  const { body } = new Response(Uint8Array.from(atob(packed), (char) => char.charCodeAt(0)));
  return new Response(body!.pipeThrough(new DecompressionStream("deflate"))).json();
}
