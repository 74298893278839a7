/** Keeps a preview's place when its editorial is edited. */
import type { Scene } from '../../../stage/scene';
import { programOn } from './tracer';
import { stagedProgramsOf } from './view-data';

const contentOf = (scene: Scene) =>
  JSON.stringify(stagedProgramsOf(scene), (key, value) =>
    key === 'line' || key === 'output' ? undefined : value,
  );

/** An edit to the prose alone keeps the scene, and with it all that is on stage. */
export const sceneAfterEdit = (before: Scene | undefined, after: Scene | undefined) =>
  before && after && contentOf(before) === contentOf(after) ? before : after;

/** The link to the same place in the new scene. An example that was on stage gives way to its new text. */
export function linkAfterEdit(before: Scene, after: Scene, link: URLSearchParams): URLSearchParams {
  const options = Object.fromEntries(link);
  const [old, edited] = [before, after].map((scene) => programOn(stagedProgramsOf(scene), options));
  const kept = new URLSearchParams(link);
  if (link.get('show') !== edited.name) kept.delete('show');
  const at = old.examples.findIndex(({ text }) => text === link.get('input'));
  if (at >= 0) kept.set('input', (edited.examples[at] ?? edited.examples[0]).text);
  return kept;
}
