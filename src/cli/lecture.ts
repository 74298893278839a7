import { lectureFile } from '$lib/lecture/file';
import { refusalOf, slidesOf, type StageLink } from '$lib/lecture/format';
import { problemsIn } from '$lib/lecture/render';
import { keysOf, readLink, unknownMoments } from '$lib/stage/link';
import { counted } from '$lib/trace/numbers';
import type { Exchange, RunPython } from '$lib/trace/python';
import { preparationOf, runJob } from '$lib/trace/recording';
import { quote, Refusal } from '$lib/trace/refusal';
import scenes from 'catalogue:scenes';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { statOf, writeWhole } from './files';
import { pythonOf, UNWATCHED } from './python';
import { readText } from './streams';
import { WrongCall } from './usage';

const NOT_RUN =
  'This program was not run, so its slide will not play offline. To run it and carry its trace, add --run-programs.';

/** Opens a stage's link. Gives what is wrong with it, and the runs that it needs. */
async function rehearse(
  { scene: id, keys }: StageLink,
  python?: RunPython,
): Promise<{ faults: string[]; exchanges?: Exchange[] }> {
  const parts = await scenes.get(id)?.();
  if (!parts) return { faults: [`There is no scene ${quote(id)}.`] };
  const link = readLink({ ...parts, id }, keysOf(keys));
  const { tracer } = parts;
  const prepare = tracer.prepare && preparationOf(tracer, link.job);
  if (prepare && !python) return { faults: [NOT_RUN] };
  try {
    const ran = python && (await prepare?.(python, UNWATCHED));
    const outcome = runJob(tracer, { ...link.job, ran });
    const faults =
      'refusal' in outcome
        ? [outcome.refusal.message]
        : unknownMoments(link, tracer.timeline(outcome.recording.trace));
    if (ran && !ran.exchanges)
      faults.push('This run is over the limit of 5 MB that a file can carry.');
    return { faults: [...link.problems, ...faults], exchanges: ran?.exchanges };
  } catch (error) {
    if (error instanceof Refusal) return { faults: [error.message] };
    throw error;
  }
}

export async function lecture(
  file: string,
  flags: { out?: string; 'run-programs'?: boolean },
  build: string,
) {
  if (!flags.out) throw new WrongCall('lecture needs --out FILE.html.');
  const markdown = (await readText(file)).replace(/\r\n?/g, '\n');
  const slides = refusalOf(markdown) ? [] : slidesOf(markdown);
  if (slides.length === 0)
    throw new Refusal(`${file}: ${refusalOf(markdown) ?? 'There are no slides in it.'}`);
  const out = resolve(flags.out);
  if (
    statOf(out)?.isDirectory() ||
    (file !== '-' && statOf(out) && realpathSync(out) === realpathSync(file))
  )
    throw new WrongCall(
      `--out must name a new file, not ${statOf(out)?.isDirectory() ? 'a folder' : 'the lecture itself'}.`,
    );

  const python = flags['run-programs'] ? pythonOf(build) : undefined;
  const runs: Exchange[] = [];
  for (const slide of slides) {
    const { faults = [], exchanges = [] } = slide.stage ? await rehearse(slide.stage, python) : {};
    runs.push(...exchanges);
    const problems = [
      ...problemsIn(slide),
      ...faults.map((message) => ({ line: slide.stage?.line, message })),
    ];
    for (const { line, message } of problems)
      console.error(`chalktrace: ${file}, line ${line}: ${message}`);
  }
  const html = lectureFile(readFileSync(join(build, 'chalktrace.html'), 'utf8'), markdown, runs);
  writeWhole(out, (part) => writeFileSync(part, html));
  console.log(`Wrote ${counted(slides.length, 'slide')} to ${flags.out}.`);
}
