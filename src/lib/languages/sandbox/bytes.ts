/** Bytes in a worker. WebKit lets a worker with no origin read no blob, not even one of its own. */

export type Bytes = Uint8Array<ArrayBuffer>;

function streamOf(pieces: Bytes[]): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller) {
      for (const piece of pieces) controller.enqueue(piece);
      controller.close();
    },
  });
}

export const joinBytes = (pieces: Bytes[]) => new Response(streamOf(pieces)).arrayBuffer();

/** The pieces are those of one gzipped file. */
export const gunzip = (pieces: Bytes[]) =>
  new Response(streamOf(pieces).pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
