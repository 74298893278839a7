/** Fetches what a sandbox needs, as it can fetch nothing itself. */
import { Refusal } from '../trace/refusal';
import { NO_PYTHON } from '.';
import { FILE_SIZES, type Files } from './messages';

const TOTAL = Object.values(FILE_SIZES).reduce((all, size) => all + size);

function unreachable(folder: string): Refusal {
  const { origin, host } = new URL(folder);
  return new Refusal(
    origin === self.origin
      ? 'Python could not be fetched. Check the connection, and run again. If that fails too, this page’s security policy forbids it.'
      : `Python could not be fetched from ${host}, which does not share it with other sites, or is out of reach. Editing works in the lab on that site.`,
  );
}

/** Rejects with a `Refusal`. `onprogress` is given the part that has come. */
export async function fetchFiles(folder: string, onprogress: (fraction: number) => void) {
  let arrived = 0;
  async function fetchOne(name: string) {
    // The tracer must be of the same release as the page, so a cached copy is checked first.
    const response = await fetch(folder + name, { cache: 'no-cache' });
    // Some hosts answer every unknown address with a page.
    if (response.status === 404 || response.headers.get('content-type')?.includes('html'))
      throw new Refusal(NO_PYTHON);
    if (!response.ok) throw unreachable(folder);
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out) {
        onprogress(Math.min(1, (arrived += chunk.length) / TOTAL));
        out.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counting)).arrayBuffer()];
  }
  try {
    // One small file first, so that a copy without Python is not asked for them all.
    const [first, ...others] = Object.keys(FILE_SIZES);
    const entries = [await fetchOne(first), ...(await Promise.all(others.map(fetchOne)))];
    return Object.fromEntries(entries) as Files;
  } catch (error) {
    throw error instanceof Refusal ? error : unreachable(folder);
  }
}
