import { keysOf, readLink } from '../../stage/link';
import type { Scene } from '../../stage/scene';
import { isHeavy, preparationOf } from '../../trace/recording';
import type { StageLink } from './format';

/** Whether a stage needs a sandbox or a worker. Its trace may then be too large to hold many like it. */
export function isCostly(scene: Scene, { keys }: StageLink): boolean {
  const { tracer } = scene;
  const { job } = readLink(scene, keysOf(keys));
  return tracer.prepare ? !!preparationOf(tracer, job) : isHeavy(tracer, job);
}
