<!-- A row of brackets, with an arc under each matched pair. -->
<script lang="ts">
  import { atPoint, type Box } from '$lib/figures/geometry';
  import { gliding, vanish } from '$lib/figures/motion.svelte';
  import { pointingAt } from '$lib/figures/pointable';
  import Pane from '$lib/figures/Pane.svelte';
  import { recycled } from '$lib/figures/recycled.svelte';
  import { clamp, sum } from '$lib/base/numbers';
  import type { Glyph } from './glyphs';
  import type { Pointer } from '$lib/figures/tree/pointer.svelte';

  interface Props {
    box: Box;
    glyphs: Glyph[];
    pointer?: Pointer;
    /** The most room for one bracket, in px. */
    widest?: number;
    /** Writes above each opening bracket its own number, or else its place in the string. */
    isNumbered?: boolean;
    /** Wraps the string after this many brackets, and leaves out the arcs. */
    abreast?: number;
    fades?: boolean;
  }
  const {
    box,
    glyphs,
    pointer,
    widest = 34,
    isNumbered = false,
    abreast,
    fades = false,
  }: Props = $props();

  const units = $derived(
    glyphs.map(({ text }) => (text === '(' || text === ')' ? 1 : 1 + text.length * 0.5)),
  );
  const widestThatFits = $derived(Math.min(widest, box.width / (abreast ?? sum(units))));
  /** Whole sizes recur from step to step, so the browser can reuse its fonts and shapes. */
  const pitch = $derived(widestThatFits < 16 ? widestThatFits : 2 * Math.floor(widestThatFits / 2));
  const lines = $derived(abreast ? Math.ceil(glyphs.length / abreast) : 1);
  const lineHeight = $derived(abreast ? Math.min(56, box.height / lines) : box.height);
  /** Low lines have no room for numbers. */
  const hasNumbers = $derived(isNumbered && lineHeight >= 30);
  const top = $derived(hasNumbers ? 14 : 0);
  const size = $derived(
    Math.round(clamp(Math.min(pitch * 1.6, (lineHeight - top) * (abreast ? 0.75 : 0.56)), 13, 36)),
  );
  const floor = $derived(top + size * 1.25);
  const rise = $derived(
    Math.min(
      8,
      (box.height - floor - 2) / Math.max(1, ...glyphs.map(({ arc }) => arc?.height ?? 0)),
    ),
  );
  const placeOf = gliding(() => {
    if (abreast) {
      const left = (box.width - pitch * abreast) / 2;
      const above = (box.height - lines * lineHeight) / 2;
      return new Map(
        glyphs.map(({ key }, index) => [
          key,
          {
            x: left + ((index % abreast) + 0.5) * pitch,
            y: above + Math.floor(index / abreast) * lineHeight,
          },
        ]),
      );
    }
    let x = (box.width - pitch * sum(units)) / 2;
    return new Map(
      glyphs.map(({ key }, index) => [
        key,
        { x: (x += units[index] * pitch) - (units[index] * pitch) / 2, y: 0 },
      ]),
    );
  });
  function pathOf({ from, to, height }: { from: string; to: string; height: number }) {
    const left = placeOf(from).x;
    const right = placeOf(to).x;
    const drop = height * rise;
    const bend = Math.min(drop, Math.abs(right - left) / 2);
    const down = `M${left} ${floor}v${drop - bend}q0 ${bend} ${bend} ${bend}`;
    return `${down}H${right - bend}q${bend} 0 ${bend} ${-bend}V${floor}`;
  }
  const slotOf = recycled(() => glyphs.map(({ key }) => key));
  /** The brackets that have their numbers: from the left, each that would not touch the one before. */
  const numbered = $derived.by(() => {
    let end = -Infinity;
    return glyphs.map(({ text, vertex, isFocus }, index) => {
      const half = 3.2 * String(vertex ?? index + 1).length + 0.5;
      const column = abreast ? index % abreast : index;
      if (column === 0) end = -Infinity;
      const isCrowded =
        column * pitch - half < end ||
        (!isFocus &&
          2 * half > pitch &&
          glyphs[index + 1]?.isFocus &&
          glyphs[index + 1].text === '(');
      if (
        text !== '(' ||
        isCrowded ||
        (abreast && (column === 0 || column === abreast - 1) && 2 * half > pitch)
      )
        return false;
      end = column * pitch + half;
      return true;
    });
  });

  /** All the brackets are worked out in one go, as reactive values for each would slow a seek. */
  const drawnGlyphs = $derived(
    glyphs.map((glyph, index) => ({
      glyph,
      slot: slotOf(glyph.key),
      classes: [glyph.look, glyph.isFocus && 'focus', pointer?.isLit(glyph.pair) && 'lit'],
      fontSize: glyph.text.length > 1 ? clamp(pitch * 0.7, 12, 18) : size,
      number: hasNumbers && numbered[index] ? (glyph.vertex ?? index + 1) : undefined,
    })),
  );
  const arcs = $derived(
    drawnGlyphs.flatMap(({ glyph: { key, arc, look }, classes }) =>
      arc && !abreast && look !== 'unseen' ? [{ ...arc, from: key, classes }] : [],
    ),
  );
  const arcSlot = recycled(() => arcs.map(({ from }) => from));
</script>

<Pane {box} label="The string: {glyphs.map(({ text }) => text).join('') || 'empty'}">
  {#each arcs as arc (arcSlot(arc.from))}
    <path class={['draws', arc.classes]} pathLength="1" d={pathOf(arc)} out:vanish={fades} />
  {/each}
  {#each drawnGlyphs as { glyph, classes, fontSize, number, slot } (slot)}
    <g
      class={['appears', classes, pointer?.activate && 'active']}
      style:transform={atPoint(placeOf(glyph.key))}
      out:vanish={fades}
    >
      <rect
        x={-pitch / 2}
        y={top}
        width={pitch}
        height={size * 1.22}
        rx="3"
        {@attach pointingAt(() => pointer?.targetOf(glyph.pair))}
      />
      <text class="middle bracket" y={top + size * 0.58} font-size={fontSize}>{glyph.text}</text>
      {#if number !== undefined}<text class="middle number" y="6">{number}</text>{/if}
    </g>
  {:else}
    <text class="label middle" x={box.width / 2} y={box.height / 2}>the empty string</text>
  {/each}
</Pane>

<style>
  text,
  path {
    pointer-events: none;
  }
  .bracket {
    font-family: var(--mono);
  }
  .number {
    fill: var(--muted);
    font-size: 12px;
  }
  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.25;
  }
  rect {
    fill: transparent;
    transition-duration: var(--motion);
    transition-property: fill;
  }
  .active rect {
    cursor: pointer;
  }
  :is(.unseen, .faint) .bracket {
    fill: var(--edge);
  }
  path:is(.gold, .hollow) {
    stroke: var(--gold-side);
    stroke-width: 2;
  }
  .gold rect {
    fill: color-mix(in srgb, var(--gold) 22%, transparent);
  }
  .hollow .bracket {
    fill: var(--surface);
    stroke: var(--gold-side);
    stroke-width: 2.5;
    paint-order: stroke;
  }
  .focus rect {
    fill: var(--highlight);
  }
  path.focus {
    stroke: var(--ink);
    stroke-width: 2;
  }
  .won rect {
    fill: var(--good);
  }
  .won .bracket {
    fill: var(--surface);
  }
  .doomed .bracket {
    fill: var(--bad);
  }
  .doomed rect {
    fill: var(--bad-wash);
  }
  .lit rect {
    fill: color-mix(in srgb, var(--tone-1) 28%, transparent);
    transition: none;
  }
  path.lit {
    stroke: var(--tone-1);
    stroke-width: 2.5;
  }
</style>
