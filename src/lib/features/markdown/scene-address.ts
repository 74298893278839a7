/** The address of a scene, as Markdown gives it. */

export interface SceneAddress {
  scene: string;
  keys: string;
}

/**
 * An image on a line of its own. Its address runs to the last bracket, as an input may hold
 * brackets too.
 */
export const IMAGE_LINE = /^!\[[^\]]*\]\((.*)\)$/;

/** The scene that an address names, be it short, or copied whole from a site or a single file. */
export function sceneAt(written: string): SceneAddress | undefined {
  const address = written.trim().replace(/^<(.*)>$/, '$1');
  if (address.startsWith('data:')) return undefined;
  const [path] = address.split('#', 1);
  const keys = address.slice(path.length + 1);
  const params = new URLSearchParams(keys);
  const lastFolders = path.replace(/\/$/, '').split('/').slice(-2).join('/');
  const scene = /\.html?$/.test(path)
    ? (params.get('scene') ?? params.get('page'))
    : lastFolders.match(/^[\w-]+\/[\w-]+$/)?.[0];
  return scene ? { scene: scene.toLowerCase(), keys } : undefined;
}
