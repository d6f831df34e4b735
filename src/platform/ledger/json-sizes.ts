/** The sizes of the JSON of some cached things, by id and in all. */
export class JsonSizes {
  /** The total in UTF-8, which the limits count. */
  bytes = 0;
  /** The total in characters, which memory follows. */
  length = 0;
  private readonly sizes = new Map<string, readonly [bytes: number, length: number]>();

  bytesOf(id: string): number {
    return this.sizes.get(id)?.[0] ?? 0;
  }

  /** @param json is empty for a thing that has left the cache */
  track(id: string, json: string): void {
    const [oldBytes, oldLength] = this.sizes.get(id) ?? [0, 0];
    const bytes = Buffer.byteLength(json);
    this.bytes += bytes - oldBytes;
    this.length += json.length - oldLength;
    if (json) this.sizes.set(id, [bytes, json.length]);
    else this.sizes.delete(id);
  }
}

/** Tells whether the values' JSON takes more than `most` bytes. It stops at the value that goes over. */
export function exceedsBytes(values: readonly unknown[], most: number): boolean {
  // The one byte stands for the comma between two values.
  let bytes = -1;
  return values.some((value) => (bytes += 1 + Buffer.byteLength(JSON.stringify(value ?? null))) > most);
}
