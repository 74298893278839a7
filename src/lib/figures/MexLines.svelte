<!-- Number lines. Each move is a token on the value it reaches, and the mex is the first gap. -->
<script lang="ts" module>
  export interface MexLine {
    title: string;
    tokens: { key: string; value: number; text?: string; isFocus?: boolean }[];
    gap?: number;
  }
</script>

<script lang="ts">
  import { distinct } from '../engines/game/game';
  import { at, type Box } from './geometry';
  import Pane from './Pane.svelte';
  import { clamp, listed, range } from '../base/numbers';

  const { box, lines, most }: { box: Box; lines: MexLine[]; most: number } = $props();

  type Token = MexLine['tokens'][number];
  const stackOf = (token: Token, all: Token[]) => all.filter(({ value }) => value === token.value);

  /** The height, in px, that a line needs for its numbers and title and cannot give to tokens. */
  const LABELS_HEIGHT = 46;
  const lineHeight = $derived(Math.min(190, box.height / lines.length));
  const pitch = $derived(Math.min(84, box.width / (most + 1)));
  const tallestStack = $derived(
    Math.max(
      1,
      ...lines.flatMap(({ tokens }) => tokens.map((token) => stackOf(token, tokens).length)),
    ),
  );
  /** The largest radius at which the tallest stack fits in this many columns. */
  const radiusFor = (columns: number) =>
    Math.min(
      (pitch - 4) / (2 * columns),
      (lineHeight - LABELS_HEIGHT) / (2 * Math.ceil(tallestStack / columns)),
    );
  const radius = $derived(
    clamp(
      Math.min(pitch * 0.38, lineHeight * 0.14, Math.max(...[1, 2, 3].map(radiusFor))),
      Math.min(8, pitch / 2),
      20,
    ),
  );
  /** Half the width of the mark on the gap. */
  const gapHalfWidth = $derived(Math.max(radius, Math.min(15, pitch - radius)));
  const xOf = (value: number) => box.width / 2 + (value - most / 2) * pitch;
  const baselineOf = (line: number) =>
    box.height / 2 + (line + 1 - lines.length / 2) * lineHeight - 40;

  const tokens = $derived(
    lines
      .flatMap((line, row) =>
        line.tokens.map((token) => {
          const stack = stackOf(token, line.tokens);
          const stackRoom = lineHeight - LABELS_HEIGHT - 2 * radius;
          const columns = clamp(
            Math.ceil(stack.length / (1 + Math.floor(Math.max(0, stackRoom) / (2 * radius)))),
            1,
            Math.max(1, Math.floor((pitch - 4) / (2 * radius))),
          );
          const rowPitch = Math.min(
            2 * radius + 1,
            stackRoom / Math.max(1, Math.ceil(stack.length / columns) - 1),
          );
          const indexInStack = stack.indexOf(token);
          const isCovered = rowPitch < radius + 6 && indexInStack + columns < stack.length;
          return {
            ...token,
            text: isCovered ? undefined : token.text,
            x: xOf(token.value) + ((indexInStack % columns) - (columns - 1) / 2) * 2 * radius,
            y: baselineOf(row) - radius - 3 - Math.floor(indexInStack / columns) * rowPitch,
          };
        }),
      )
      .sort((a, b) => a.key.localeCompare(b.key)),
  );
  function describe({ title, tokens, gap }: MexLine): string {
    const values = listed(distinct(tokens.map(({ value }) => value))) || 'none';
    if (gap === undefined) return `${title}: ${values}.`;
    return `${title}: ${values}. The first gap is ${gap}.`;
  }
</script>

<Pane {box} label={lines.map(describe).join(' ')}>
  {#each lines as { title, gap }, row (row)}
    {const baseline = $derived(baselineOf(row))}
    <text class="strong middle" x={box.width / 2} y={baseline + 30}>{title}</text>
    <path class="line" d="M{xOf(-0.45)} {baseline}H{xOf(most + 0.45)}" />
    {#each range(0, most).filter((value) => pitch > 15 || value % 2 === 0) as value (value)}
      <path class="line" d="M{xOf(value)} {baseline}v5" />
      <text class={['middle', value === gap ? 'strong' : 'label']} x={xOf(value)} y={baseline + 14}>
        {value}
      </text>
    {/each}
    {#if gap !== undefined}
      <g class="moves appears" style:transform={at(xOf(gap), baseline - radius - 3)}>
        <rect
          class="gap"
          x={-gapHalfWidth}
          y={-radius}
          width={2 * gapHalfWidth}
          height={2 * radius}
          rx={radius}
        />
        {#if gapHalfWidth >= 14}<text class="middle strong" font-size="12">mex</text>{/if}
      </g>
    {/if}
  {/each}
  {#each tokens as { key, x, y, isFocus } (key)}
    <g class={['token moves appears', { focus: isFocus }]} style:transform={at(x, y)}>
      <circle r={radius} />
    </g>
  {/each}
  {#each tokens as { key, x, y, text } (key)}
    <g class="token moves appears" style:transform={at(x, y)}>
      <text class="middle" font-size={Math.max(12, radius * 0.9)}>{text}</text>
    </g>
  {/each}
</Pane>

<style>
  .line {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .gap {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-dasharray: 3 3;
  }
  .token circle {
    fill: var(--accent);
    stroke: var(--surface);
  }
  .token text {
    fill: var(--on-accent);
  }
  .focus circle {
    stroke: var(--gold-side);
    stroke-width: 4;
  }
</style>
