/** The link keys that are also attributes of `<chalk-trace>`. Any others go in `options`. */
export const ATTRIBUTES = [
  'scene',
  'input',
  'step',
  'seed',
  'from',
  'to',
  'panels',
  'theme',
  'autoplay',
  'predict',
  'edit',
] as const;

/** The height, in px, that an embed takes when its host leaves the choice to it. */
export const EMBED_HEIGHT = 600;

const NAMED: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/** Safe in an attribute, on one line, and in a page of any encoding. */
const escape = (text: string) =>
  text.replace(/[&"<>]|[^ -~]/gu, (mark) => NAMED[mark] ?? `&#${mark.codePointAt(0)};`);

export const sceneKeys = (scene: string, params: URLSearchParams) =>
  [`scene=${scene}`, String(params)].filter(Boolean).join('&');

export const frameOf = (address: string, title: string, height = EMBED_HEIGHT) =>
  `<iframe src="${escape(address)}" title="${escape(title)}" width="100%" height="${height}" style="border: 0" allow="clipboard-write"></iframe>`;

export const iframeSnippet = (file: string, scene: string, params: URLSearchParams) =>
  frameOf(`${file}#${sceneKeys(scene, params)}`, `Chalktrace: ${scene}`);

export function elementSnippet(script: string, scene: string, params: URLSearchParams): string {
  const isAttribute = ([key]: string[]) => ATTRIBUTES.some((name) => name === key);
  const options = String(new URLSearchParams([...params].filter((pair) => !isAttribute(pair))));
  const pairs = [['scene', scene], ...[...params].filter(isAttribute)];
  if (options) pairs.push(['options', options]);
  const attributes = pairs.map(([key, value]) => `${key}="${escape(value)}"`);
  return `<script src="${escape(script)}"></script>\n<chalk-trace ${attributes.join(' ')}></chalk-trace>`;
}

/** Sets what a `<meta>` ahead of a single file's script holds: the keys that it opens on, a run, and so on. */
export const withSetting = (
  html: string,
  name: 'start' | 'run' | 'lecture' | 'pictures' | 'site' | 'seal' | 'scorm',
  value: string,
) =>
  html.replace(
    new RegExp(`(<meta name="chalktrace-${name}" content=")[^"]*`),
    (_, head: string) => head + escape(value),
  );

/** Why other people could not open a snippet that points at `file`. */
export function warningFor(file: string): string | undefined {
  const { protocol, hostname } = new URL(file);
  const advice = 'Publish the course first, or download the file and upload that.';
  if (!/^https?:$/.test(protocol)) {
    return `This copy is a file on this device, so the snippet will not work for anyone else. ${advice}`;
  }
  if (/(^|\.)localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname)) {
    return `This address is localhost, so the snippet works on this computer alone. ${advice}`;
  }
}
