/** Encoders that turn frames into a file. Each library is fetched when it is first needed. */
import { InputError } from '../../../base/input-error';

export const FRAME_MS = 50;

export interface Encoder {
  extension: string;
  /** Adds what the canvas holds as the next frame. `ms` must be a multiple of `FRAME_MS`. */
  add(ms: number): Promise<void> | void;
  finish(): Promise<Blob>;
  cancel(): void;
}

/** The palette's last index is transparent, which leaves this many for colours. */
const TRANSPARENT_INDEX = 255;

export async function gifEncoder(context: OffscreenCanvasRenderingContext2D): Promise<Encoder> {
  const { GIFEncoder, quantize, applyPalette } = await import('gifenc');
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let previousPixels: Uint32Array | undefined;
  return {
    extension: 'gif',
    add(ms) {
      const { data } = context.getImageData(0, 0, width, height);
      const pixels = new Uint32Array(data.buffer);
      const colours = quantize(data, TRANSPARENT_INDEX);
      const indices = applyPalette(data, colours);
      // Unchanged pixels are made transparent, which keeps the file small and the picture steady.
      for (let at = 0; previousPixels && at < pixels.length; at += 1)
        if (pixels[at] === previousPixels[at]) indices[at] = TRANSPARENT_INDEX;
      const palette = Array.from(
        { length: TRANSPARENT_INDEX + 1 },
        (_, at) => colours[at] ?? [0, 0, 0],
      );
      gif.writeFrame(indices, width, height, {
        palette,
        delay: ms,
        repeat: 0,
        dispose: 1,
        transparent: !!previousPixels,
        transparentIndex: TRANSPARENT_INDEX,
      });
      previousPixels = pixels;
    },
    async finish() {
      gif.finish();
      return new Blob([gif.bytes()], { type: 'image/gif' });
    },
    cancel() {},
  };
}

const BITRATE = 3e6;

export const NO_VIDEO = 'This browser cannot encode video on this page. Save it as a GIF.';

/** Prefers H.264, as that is what slide programs play. */
async function videoCodecFor({ width, height }: { width: number; height: number }) {
  const { getFirstEncodableVideoCodec } = await import('./video');
  return getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height, bitrate: BITRATE });
}

export type VideoFormat = 'mp4' | 'webm' | 'none';

/** What `videoEncoder` would make of frames of this size. */
export async function videoFormatFor(size: {
  width: number;
  height: number;
}): Promise<VideoFormat> {
  const codec = await videoCodecFor(size);
  if (!codec) return 'none';
  return codec === 'avc' ? 'mp4' : 'webm';
}

export async function videoEncoder({
  canvas,
}: OffscreenCanvasRenderingContext2D): Promise<Encoder> {
  const { BufferTarget, CanvasSource, Mp4OutputFormat, Output, WebMOutputFormat } =
    await import('./video');
  const codec = await videoCodecFor(canvas);
  if (!codec) throw new InputError(NO_VIDEO);
  const format =
    codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: BITRATE });
  output.addVideoTrack(source, { frameRate: 1000 / FRAME_MS });
  await output.start();
  let frames = 0;
  return {
    extension: format.fileExtension.slice(1),
    // A long frame is repeated, as not every player keeps to frames of different lengths.
    async add(ms) {
      const end = frames + ms / FRAME_MS;
      while (frames < end) {
        await source.add((frames * FRAME_MS) / 1000, FRAME_MS / 1000);
        frames += 1;
      }
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ''], { type: format.mimeType });
    },
    cancel() {
      output.cancel();
    },
  };
}
