import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Inflate, Z_SYNC_FLUSH } from 'pako';
import { concatBytes } from './bytes';
import { cutShortFlaw, Flaw, unrecognizedFlaw } from './flaw';

/** A file in any of the forms that Node and browsers hold one. */
export type FileSource =
  string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

type Chunks = AsyncIterable<Uint8Array>;

const CHUNK_BYTES = 65_536;
/** Deflate packs at most about a thousand to one, so no slice unpacks to more than a few megabytes. */
const PACKED_BYTES = 4096;
const SNIFFED_BYTES = 4;

/** Reads a file's text piece by piece. It may be gzipped, and is UTF-8 unless a byte order mark says UTF-16. */
export async function* readText(source: FileSource): AsyncGenerator<string> {
  let [start, chunks] = await sniff(chunksOf(source));
  if (start[0] === 0x1f && start[1] === 0x8b) [start, chunks] = await sniff(gunzip(chunks));
  if (String.fromCharCode(...start).startsWith('PK\x03\x04'))
    throw unrecognizedFlaw('This is a zip archive. Unpack it first.');

  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

function* slices(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function* chunksOf(source: FileSource): AsyncGenerator<Uint8Array> {
  if (typeof source === 'string') yield* slices(new TextEncoder().encode(source), CHUNK_BYTES);
  else if (ArrayBuffer.isView(source)) yield* slices(source, CHUNK_BYTES);
  else if ('byteLength' in source) yield* slices(new Uint8Array(source), CHUNK_BYTES);
  else if ('stream' in source) yield* chunksOf(source.stream());
  else if ('getReader' in source) {
    // Safari cannot iterate over a stream.
    const reader = source.getReader();
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read())
        yield* slices(read.value, CHUNK_BYTES);
    } finally {
      await reader.cancel();
    }
  } else for await (const chunk of source) yield* chunksOf(chunk);
}

/** Returns the first few bytes, and a stream of all the bytes that still includes them. */
async function sniff(chunks: AsyncGenerator<Uint8Array>): Promise<[Uint8Array, Chunks]> {
  let start: Uint8Array = new Uint8Array();
  while (start.length < SNIFFED_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    start = concatBytes(start, next.value);
  }
  async function* again(): AsyncGenerator<Uint8Array> {
    try {
      yield start;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  return [start.subarray(0, SNIFFED_BYTES), again()];
}

/**
 * Unpacks gzip with pako. The built-in `DecompressionStream` buffers without bound in Node 20, and cannot tell a cut
 * file from a damaged one.
 */
async function* gunzip(packed: Chunks): AsyncGenerator<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  let inflate: Inflate | undefined;
  for await (const chunk of packed) {
    for (const slice of slices(chunk, PACKED_BYTES)) {
      if (!inflate || inflate.ended) inflate = new Inflate();
      inflate.onData = (data) => unpacked.push(data);
      const sound = inflate.push(slice, Z_SYNC_FLUSH);
      yield* unpacked.splice(0);
      if (!sound) throw new Flaw('format', null, 'The gzip data is damaged.');
    }
  }
  if (!inflate?.ended) throw cutShortFlaw('its gzip data stops before the end.');
}
