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

  const height = $derived(Math.min(190, box.height / lines.length));
  const pitch = $derived(Math.min(84, box.width / (most + 1)));
  const tallest = $derived(
    Math.max(1, ...lines.flatMap(({ tokens }) => tokens.map((one) => stackOf(one, tokens).length))),
  );
  /** The largest radius at which the tallest stack fits, this many abreast. */
  const radiusFor = (abreast: number) =>
    Math.min((pitch - 4) / (2 * abreast), (height - 46) / (2 * Math.ceil(tallest / abreast)));
  const radius = $derived(
    clamp(
      Math.min(pitch * 0.38, height * 0.14, Math.max(...[1, 2, 3].map(radiusFor))),
      Math.min(8, pitch / 2),
      20,
    ),
  );
  /** Of the mark on the gap. */
  const half = $derived(Math.max(radius, Math.min(15, pitch - radius)));
  const xOf = (value: number) => box.width / 2 + (value - most / 2) * pitch;
  const floorOf = (line: number) => box.height / 2 + (line + 1 - lines.length / 2) * height - 40;

  const tokens = $derived(
    lines
      .flatMap((line, row) =>
        line.tokens.map((token) => {
          const stack = stackOf(token, line.tokens);
          const rise = height - 46 - 2 * radius;
          const abreast = clamp(
            Math.ceil(stack.length / (1 + Math.floor(Math.max(0, rise) / (2 * radius)))),
            1,
            Math.max(1, Math.floor((pitch - 4) / (2 * radius))),
          );
          const step = Math.min(
            2 * radius + 1,
            rise / Math.max(1, Math.ceil(stack.length / abreast) - 1),
          );
          const place = stack.indexOf(token);
          const isBuried = step < radius + 6 && place + abreast < stack.length;
          return {
            ...token,
            text: isBuried ? undefined : token.text,
            x: xOf(token.value) + ((place % abreast) - (abreast - 1) / 2) * 2 * radius,
            y: floorOf(row) - radius - 3 - Math.floor(place / abreast) * step,
          };
        }),
      )
      .sort((one, other) => one.key.localeCompare(other.key)),
  );
  const describe = ({ title, tokens, gap }: MexLine) =>
    `${title}: ${listed(distinct(tokens.map(({ value }) => value))) || 'none'}.${gap === undefined ? '' : ` The first gap is ${gap}.`}`;
</script>

<Pane {box} label={lines.map(describe).join(' ')}>
  {#each lines as { title, gap }, row (row)}
    {const floor = $derived(floorOf(row))}
    <text class="strong middle" x={box.width / 2} y={floor + 30}>{title}</text>
    <path class="line" d="M{xOf(-0.45)} {floor}H{xOf(most + 0.45)}" />
    {#each range(0, most).filter((value) => pitch > 15 || value % 2 === 0) as value (value)}
      <path class="line" d="M{xOf(value)} {floor}v5" />
      <text class={['middle', value === gap ? 'strong' : 'label']} x={xOf(value)} y={floor + 14}>
        {value}
      </text>
    {/each}
    {#if gap !== undefined}
      <g class="moves appears" style:transform={at(xOf(gap), floor - radius - 3)}>
        <rect class="gap" x={-half} y={-radius} width={2 * half} height={2 * radius} rx={radius} />
        {#if half >= 14}<text class="middle strong" font-size="12">mex</text>{/if}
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
