<!-- An arrow in the current tone, bowed to its left by `bend` px, that draws itself. -->
<script lang="ts">
  import type { Point } from './geometry';

  interface Props {
    from: Point;
    to: Point;
    bend?: number;
    isStrong?: boolean;
    isDotted?: boolean;
  }
  const { from, to, bend = 0, isStrong = false, isDotted = false }: Props = $props();

  const control = $derived.by(() => {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const bow = (2 * bend) / (Math.hypot(dx, dy) || 1);
    return { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  });
  const headAngle = $derived((Math.atan2(to.y - control.y, to.x - control.x) * 180) / Math.PI);
  const path = $derived(`M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`);
</script>

<g class={{ strong: isStrong }} aria-hidden="true">
  <path class="casing draws" pathLength="1" d={path} />
  <path
    class={['shaft', isDotted ? 'dotted' : 'draws']}
    pathLength={isDotted ? undefined : 1}
    d={path}
  />
  <path
    class="toned appears"
    d="M4 0l-10 -5.5v11z"
    transform="translate({to.x} {to.y}) rotate({headAngle})"
  />
</g>

<style>
  g {
    pointer-events: none;
  }
  .shaft,
  .casing {
    fill: none;
    stroke: var(--tone, var(--ink));
    stroke-width: 1.75;
  }
  .strong .shaft {
    stroke-width: 3;
  }
  .casing {
    stroke: var(--surface);
    stroke-width: 5;
    opacity: 0.7;
  }
</style>
