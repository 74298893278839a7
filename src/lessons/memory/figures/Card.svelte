<!-- A playing card, centred on the origin. It flips when `isFaceUp` changes. -->
<script lang="ts" module>
  export const CARD_RATIO = 1.4;
</script>

<script lang="ts">
  import type { Tone } from '$lib/figures/tone';

  interface Props {
    width: number;
    rank?: string;
    /** A card without it never turns, and is given no face. */
    isFaceUp?: boolean;
    /** Face down but remembered: its back keeps a ghost of its rank. */
    isKnown?: boolean;
    /** Paints the back in a branch's colour, with the branch's number. */
    tone?: Tone;
    isLit?: boolean;
  }
  const { width, rank = '', isFaceUp, isKnown = false, tone, isLit = false }: Props = $props();

  const height = $derived(width * CARD_RATIO);
  const outline = (inset: number) => ({
    x: inset - width / 2,
    y: inset - height / 2,
    width: width - 2 * inset,
    height: height - 2 * inset,
    rx: Math.max(1.5, width * 0.12 - inset / 2),
  });
  const diamond = (size: number) => `M0 ${-size * 1.4}L${size} 0L0 ${size * 1.4}L${-size} 0z`;
  const letterSize = $derived(Math.max(12, width * 0.56));
</script>

<g class={['card', tone && `tone-${tone}`, { up: isFaceUp, known: isKnown }]} aria-hidden="true">
  {#if isLit}<rect class="glow appears" {...outline(-4)} />{/if}
  <g class="back">
    <rect class="stock" {...outline(0)} />
    <rect class="frame" {...outline(Math.max(2, width * 0.09))} />
    {#if isKnown}
      <text class="middle ghost" font-size={letterSize}>{rank}</text>
    {:else if tone}
      <text class="middle strong branch" font-size={Math.max(12, width * 0.36)}>
        {width >= 20 ? 'P' : ''}{tone}
      </text>
    {:else}
      <path class="frame" d={diamond(width * 0.24)} />
      <path class="pip" d={diamond(width * 0.1)} />
    {/if}
  </g>
  {#if isFaceUp !== undefined}
    <g class="face">
      <rect {...outline(0)} />
      {#if isFaceUp}
        <text class="middle" font-size={letterSize}>{rank}</text>
        {#each [-1, 1] as side (side)}
          <path
            d={diamond(width * 0.055)}
            transform="translate({side * width * 0.34} {side * height * 0.36})"
          />
        {/each}
      {/if}
    </g>
  {/if}
</g>

<style>
  .back,
  .face {
    transition-duration: calc(var(--motion) / 2);
    transition-property: transform;
  }
  /* The side that turns away goes first. */
  .card:not(.up) > .face,
  .up > .back {
    transform: scaleX(0);
    transition-timing-function: ease-in;
  }
  .card:not(.up) > .back,
  .up > .face {
    transition-delay: calc(var(--motion) / 2);
    transition-timing-function: ease-out;
  }
  .card:not([class*='tone-']) {
    --tone: var(--deep);
  }
  .stock {
    fill: var(--tone);
    stroke: var(--surface);
    transition-duration: var(--motion);
    transition-property: fill;
  }
  .known .stock {
    fill: color-mix(in srgb, var(--deep) 74%, var(--surface));
  }
  .frame {
    fill: none;
    stroke: #fff;
    stroke-opacity: 0.45;
  }
  .known .frame {
    stroke: var(--gold);
    stroke-dasharray: 4 3;
    stroke-opacity: 1;
    stroke-width: 1.5;
  }
  .pip {
    fill: #fff;
    fill-opacity: 0.55;
  }
  .branch {
    fill: var(--surface);
  }
  .ghost {
    fill: #fff;
    font-family: var(--serif);
  }
  .face {
    fill: var(--dark-ink);
    font-family: var(--serif);
    font-weight: 600;
  }
  .face rect {
    fill: var(--bright);
    stroke: var(--edge);
  }
  .face path {
    fill: #b3261e;
  }
  .glow {
    fill: var(--gold);
  }
</style>
