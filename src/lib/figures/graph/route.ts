import type { Point } from '../geometry';
import { range } from '../../base/numbers';

/** A box, by its centre. */
export interface Node extends Point {
  width: number;
}

const SAMPLES = 24;

/** An arrow from one box down to another: the straightest that passes behind the fewest others. */
export function route(source: Node, target: Node, nodes: Node[], tall: number, room: number) {
  const others = nodes.filter((node) => node !== source && node !== target);
  const isBlocked = ({ x, y }: Point) =>
    x < 4 ||
    x > room - 4 ||
    others.some(
      (node) => Math.abs(x - node.x) < node.width / 2 + 7 && Math.abs(y - node.y) < tall / 2 + 4,
    );

  const candidates = range(-12, 12).map((notch) => {
    const side = Math.sign(notch);
    const from = { x: source.x + side * source.width * 0.3, y: source.y + tall / 2 };
    const isWide = Math.abs(notch) > 3;
    const to = isWide
      ? { x: target.x + side * (target.width / 2 + 3), y: target.y - tall / 4 }
      : { x: target.x + (source.x - target.x) * 0.12 + side * 10, y: target.y - tall / 2 - 4 };
    const bend = notch * 12;
    const across = to.x - from.x;
    const down = to.y - from.y;
    const blocked = range(1, SAMPLES - 1).filter((sample) => {
      const share = sample / SAMPLES;
      const bow = (4 * share * (1 - share) * bend) / Math.hypot(across, down);
      return isBlocked({
        x: from.x + across * share + down * bow,
        y: from.y + down * share - across * bow,
      });
    });
    return { arrow: { from, to, bend }, cost: 20 * blocked.length + Math.abs(notch) };
  });
  return candidates.reduce((best, one) => (one.cost < best.cost ? one : best)).arrow;
}
