/**
 * A file wrapped in a classic script, which a page may load from another origin with no CORS header.
 * The script puts the file, gzipped and in base64, on its own element.
 */
import { toUint8Array } from 'js-base64';

/** The path of a file's script, within its language's folder. */
export const wrappedPathOf = (name: string) => `wrapped/${name}.js`;

export const wrapperOf = (base64: string) => `document.currentScript.wrapped = '${base64}';\n`;

function runScript(address: string): Promise<string> {
  const script: HTMLScriptElement & { wrapped?: string } = document.createElement('script');
  return new Promise<string>((resolve, reject) => {
    script.onload = () => resolve(script.wrapped ?? '');
    script.onerror = reject;
    script.src = address;
    document.head.append(script);
  }).finally(() => script.remove());
}

/**
 * A script element cannot ask for its cached copy to be checked. So `release` is part of the
 * address, and only a copy from the same release is reused.
 */
export async function loadWrapped(folder: string, name: string, release = String(Date.now())) {
  const zipped = toUint8Array(await runScript(`${folder}${wrappedPathOf(name)}?${release}`));
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(bytes).blob();
}
