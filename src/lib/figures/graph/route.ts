import type { Point } from '../geometry';
import { range } from '../../base/numbers';

/** A node's box, by its centre. */
interface NodeBox extends Point {
  width: number;
}

/** How many pieces an arrow is cut into, to test whether it passes behind a node. */
const SAMPLES = 24;
/** The arrows that are tried bend by whole notches, up to this many to either side. */
const MOST_NOTCHES = 12;
const BEND_PER_NOTCH = 12;
/** An arrow that bends further than this ends at its target's side, rather than at its top. */
const MOST_NOTCHES_TO_TOP = 3;
/** One hidden sample is as bad as this many notches of bend. */
const BLOCKED_COST = 20;

/** An arrow from one node down to another: the straightest that passes behind the fewest nodes. */
export function route(
  source: NodeBox,
  target: NodeBox,
  nodes: NodeBox[],
  nodeHeight: number,
  graphWidth: number,
) {
  const obstacles = nodes.filter((node) => node !== source && node !== target);
  const isBlocked = ({ x, y }: Point) =>
    x < 4 ||
    x > graphWidth - 4 ||
    obstacles.some(
      (node) =>
        Math.abs(x - node.x) < node.width / 2 + 7 && Math.abs(y - node.y) < nodeHeight / 2 + 4,
    );

  const candidates = range(-MOST_NOTCHES, MOST_NOTCHES).map((notch) => {
    const side = Math.sign(notch);
    const from = { x: source.x + side * source.width * 0.3, y: source.y + nodeHeight / 2 };
    const endsAtSide = Math.abs(notch) > MOST_NOTCHES_TO_TOP;
    const to = endsAtSide
      ? { x: target.x + side * (target.width / 2 + 3), y: target.y - nodeHeight / 4 }
      : {
          x: target.x + (source.x - target.x) * 0.12 + side * 10,
          y: target.y - nodeHeight / 2 - 4,
        };
    const bend = notch * BEND_PER_NOTCH;
    const across = to.x - from.x;
    const down = to.y - from.y;
    const blocked = range(1, SAMPLES - 1).filter((sample) => {
      const share = sample / SAMPLES;
      // The arrow is a parabola, whose middle lies `bend` px from the straight line.
      const offset = (4 * share * (1 - share) * bend) / Math.hypot(across, down);
      return isBlocked({
        x: from.x + across * share + down * offset,
        y: from.y + down * share - across * offset,
      });
    });
    return { arrow: { from, to, bend }, cost: BLOCKED_COST * blocked.length + Math.abs(notch) };
  });
  return candidates.reduce((best, next) => (next.cost < best.cost ? next : best)).arrow;
}
