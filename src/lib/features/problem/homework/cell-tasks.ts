/** The questions on one input's table, which are predict mode's. */
import {
  frameAt,
  lastStep,
  valueAt,
  valueIn,
  type LabTrace,
  type ProgramFrame,
} from '../../../program';
import type { WorkedExample } from '../../../quiz/practice-set';
import { questionsFrom, type ValueQuestion } from '../../../scenes/table/questions';
import { questionsAt } from '../../../scenes/table/traced/questions';
import { factsOf } from './facts';
import { inputInWords, type Task } from './task';

export const CELL_TITLES = { value: 'A cell’s value', winner: 'The winning candidate' };
const POINTS = 2;

/** What the cell in hand shows in place of a question mark, if earlier lines have written it. */
const valueSoFar = ({ trace: { run, grid }, place, time }: ProgramFrame) =>
  grid && grid.filledAt[place] <= time ? valueIn(run, grid, place, time) : undefined;

/** Whether the value can be copied from the question, as when a cell takes another's as it is. */
function isGivenAway({ value, setting }: ValueQuestion, asked: ProgramFrame): boolean {
  const { trace, event } = asked;
  const reads = 'reads' in event ? event.reads : [];
  if (typeof value === 'object') return reads.length < 2;
  const written = setting.replace(/\[[^\]]*\]/g, '').match(/-?\d+(\.\d+)?/g) ?? [];
  const read = reads.map(({ entry }) => valueAt(trace.run, entry).number);
  return [...written.map(Number), ...read, valueSoFar(asked)?.number].includes(value);
}

/** A table's first cells are mostly made of its starting values. */
const laterHalf = (tasks: Task[]) => tasks.slice(Math.floor(tasks.length / 2));

/** `keys` open the lab on this input, and `name` tells it from the pool's others. */
export function cellTasksOf(trace: LabTrace, name: number, keys: WorkedExample['keys']) {
  const tasks: Record<keyof typeof CELL_TITLES, Task[]> = { value: [], winner: [] };
  /** The tasks whose cell reads only one other, which are asked only for want of better. */
  const ofOneCell = new Set<string>();
  for (let step = 0; step < lastStep(trace); step += 1)
    for (const cell of questionsAt(frameAt(trace, step), step)) {
      const asked = cell.frame;
      if (!asked || 'readKeys' in cell || ('value' in cell && isGivenAway(cell, asked))) continue;
      if ('reads' in asked.event && asked.event.reads.length < 2)
        ofOneCell.add(`${name} ${cell.id}`);
      const kind = 'winner' in cell ? 'winner' : 'value';
      const solvedAt = frameAt(trace, asked.step).time;
      const hasTwoValues = trace.grid?.passes || valueSoFar(asked);
      const facts = hasTwoValues ? { ...cell, isAfterLine: true } : cell;
      for (const { setting, ...question } of questionsFrom(facts))
        tasks[kind].push({
          id: `${name} ${question.id}`,
          exercise: {
            title: CELL_TITLES[kind],
            points: POINTS,
            setting,
            given: inputInWords(keys.input),
            question,
            worked: { scene: 'lab/table', keys: { ...keys, step: `${asked.step}` } },
            hasOwnHeight: true,
          },
          frame: { trace, asked },
          facts: () =>
            factsOf(keys.input, { trace, place: asked.place, solvedAt, shownAt: asked.time }),
        });
    }
  const ofSeveralCells = tasks.value.filter((task) => !ofOneCell.has(task.id));
  return {
    value: laterHalf(ofSeveralCells.length > 0 ? ofSeveralCells : tasks.value),
    winner: laterHalf(tasks.winner),
  };
}
