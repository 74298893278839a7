<!-- The string as a path that steps down at ( and up at ), beside the stack: one row a depth. -->
<script lang="ts">
  import { at, cutLeft, isNarrow } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp, grouped, range } from '$lib/base/numbers';
  import { depthAfter, opensAt, type Forest } from '../model/forest';
  import { levelAfter, type Level, type ScanFrame, type ScanOptions } from './tracer';
  import BracketString from '../figures/BracketString.svelte';
  import type { Glyph } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import Profile from '../figures/Profile.svelte';

  const {
    trace: forest,
    frame,
    options,
    width,
    height,
  }: ViewProps<Forest, ScanFrame, ScanOptions> = $props();

  const { event, read, levels, isAsked = false } = $derived(frame);
  const { profile, string, rest } = $derived(underString(width, height, forest));
  const stackWidth = $derived(
    isNarrow(width) ? (forest.pairs > 999 ? 124 : 92) : width < 700 ? 140 : 170,
  );
  const [stringBox, titleBox] = $derived(
    cutLeft({ ...string, x: 18, width: width - 18 }, width - stackWidth - 38, 20),
  );
  const box = $derived({ ...rest, y: rest.y - 16, height: rest.height + 16 });

  const count = $derived(
    Math.min(
      2 * forest.pairs,
      Math.floor(
        stringBox.width / Math.max(isNarrow(width) ? 14 : 22, 3.6 * grouped(forest.pairs).length),
      ),
    ),
  );
  const from = $derived(clamp(read - Math.floor(count * 0.6), 0, 2 * forest.pairs - count));
  const pitch = $derived(stringBox.width / (count || 1));
  const glyphs = $derived(
    range(from, from + count - 1).map((position): Glyph => ({
      key: String(position),
      text: opensAt(forest, position) ? '(' : ')',
      look: position >= read + Number(isAsked) ? 'faint' : undefined,
      isFocus: position === read - Number(!isAsked) && event.type !== 'winner-found',
    })),
  );

  const depths = $derived(range(from, from + count).map((done) => depthAfter(forest, done)));
  const rows = $derived(clamp(Math.max(...depths) + 1, 3, Math.floor(box.height / 30)));
  /** The newest level is always in view, and so is the deepest point of the line if both fit. */
  const topDepth = $derived.by(() => {
    const newest = levels[0].depth;
    const deepest = Math.max(...depths);
    if (rows > deepest) return 0;
    return Math.max(0, newest - rows + 2, Math.min(deepest - rows + 1, newest - 2));
  });
  const rowPitch = $derived(Math.min(130, box.height / rows));
  const xOf = (done: number) => stringBox.x + (done - from) * pitch;
  const yOf = (depth: number) => (depth - topDepth + 0.5) * rowPitch;
  const pathOver = (first: number, last: number) =>
    range(first, last)
      .map((done) => `${xOf(done)},${yOf(depths[done - from])}`)
      .join(' ');
  const isInView = (done: number) =>
    depths[done - from] >= topDepth && depths[done - from] < topDepth + rows;
  const radius = $derived(clamp(pitch * 0.5, 8, 14));
  const tall = $derived(Math.min(44, rowPitch - 6));

  const TITLES: Record<string, string> = {
    stack: 'The stack',
    recursive: 'The calls',
    oneline: 'The array',
  };
  function spell({ depth, running }: Level) {
    const value = grouped(running);
    if (options.form === 'stack') return value;
    return options.form === 'recursive' ? `value = ${value}` : `g[${depth}] = ${value}`;
  }
</script>

{#if profile}<Profile box={profile} {forest} position={read} />{/if}
<Pane
  {box}
  label="{TITLES[options.form]}, innermost first: {levels
    .slice(0, rows)
    .map(({ running }) => running)
    .join(', ')}"
>
  {#each levels.filter(({ depth }) => depth >= topDepth) as level, index (level.pair)}
    {const y = $derived(yOf(level.depth))}
    {const since = $derived(Math.max(from, (forest.open[level.pair] ?? -1) + 1))}
    <path class="guide" d="M{xOf(since)} {y}H{titleBox.x}" />
    <g
      class={['entry moves appears', { top: index === Number(isAsked) }]}
      style:transform={at(titleBox.x, y)}
    >
      <rect x="1" y={-tall / 2} width={stackWidth - 2} height={tall} rx="7" />
      <text class="middle strong" x={stackWidth / 2} font-size={isNarrow(width) ? 13 : 18}>
        {spell(level)}
      </text>
    </g>
  {/each}
  {#if event.type === 'pair-closed' && !isAsked}
    <g class="popped" transform="translate({titleBox.x} {yOf(event.depth + 1)})">
      <rect x="1" y={-tall / 2} width={stackWidth - 2} height={tall} rx="7" />
      <text class="middle" x={stackWidth / 2}>↑ {grouped(event.value - 1)} + 1</text>
    </g>
  {/if}
  <polyline class="ahead" points={pathOver(read, from + count)} />
  <polyline points={pathOver(from, read)} />
  {#each range(from, read).filter(isInView) as done (done)}
    {const text = $derived(grouped(levelAfter(forest, done).running))}
    {const half = $derived(Math.max(radius, text.length * 3.4 + 2))}
    <g
      class={['stop', { top: done === read }]}
      transform="translate({Math.max(half + 1, xOf(done))} {yOf(depths[done - from])})"
    >
      <rect x={-half} y={-radius} width={2 * half} height={2 * radius} rx={radius} />
      <text class="middle" font-size={Math.max(12, radius)}>{text}</text>
    </g>
  {/each}
</Pane>
<BracketString box={stringBox} {glyphs} widest={Infinity} />
<Pane box={titleBox} label={TITLES[options.form]}>
  <text class="strong middle" x={stackWidth / 2} y="9">{TITLES[options.form]}</text>
  <text class="label middle" x={stackWidth / 2} y="25">
    {topDepth > 0 ? `${grouped(topDepth)} more ↑` : 'newest is lowest'}
  </text>
</Pane>

<style>
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .ahead {
    stroke: var(--line);
  }
  .guide {
    stroke: var(--edge);
    stroke-dasharray: 2 4;
  }
  rect {
    fill: var(--wash);
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .top rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .popped rect {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 4 3;
  }
</style>
