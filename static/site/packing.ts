// Undoes app/web/site/packing.py.

const FIELD = 8;

export async function unpacked<T>(bytes: ReadableStream<BufferSource>): Promise<T> {
  const plain = new Response(bytes.pipeThrough(new DecompressionStream("gzip")));
  const [texts, differences]: [string, number[][]] = await plain.json();
  const fields = new Map<string, { coming: number[]; last: number }>();
  return JSON.parse(texts.replace(/([^\n]*)\n|[^\n]+/g, (whole, text?: string) => {
    if (text === undefined) return whole;
    const name = [...text.slice(-2 * FIELD)].slice(-FIELD).join(""); // characters, as Python counts
    if (!fields.has(name)) {
      fields.set(name, { coming: differences[fields.size].reverse(), last: 0 });
    }
    const field = fields.get(name)!;
    return text + (field.last += field.coming.pop()!);
  }));
}
