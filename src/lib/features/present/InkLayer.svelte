<!-- The pen and the pointer, over the whole wall. -->
<script lang="ts">
  import { getStroke } from 'perfect-freehand';
  import type { Ink, InkPoint, Stroke } from './ink.svelte';

  const { ink }: { ink: Ink } = $props();

  let [width, height] = $state([1, 1]);
  let layer: HTMLElement;
  let drawing = $state.raw<Stroke & { pointerId: number }>();
  let spot = $state.raw<InkPoint>();

  function pointOf({ clientX, clientY, pressure }: PointerEvent): InkPoint {
    const box = layer.getBoundingClientRect();
    return [(clientX - box.x) / box.width, (clientY - box.y) / box.height, pressure];
  }
  function pathOf({ points, hasPressure }: Stroke): string {
    const placed = points.map(([x, y, pressure]) => [x * width, y * height, pressure]);
    const outline = getStroke(placed, {
      size: 4,
      thinning: hasPressure ? 0.6 : 0,
      streamline: 0.3,
      simulatePressure: false,
      last: true,
    });
    return `M${outline.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
  }
  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    const { pointerId, pointerType, button, currentTarget } = event;
    spot = pointOf(event);
    // A stylus takes over from the palm that came down just before it.
    if (ink.tool !== 'pen' || button !== 0 || (drawing && pointerType !== 'pen')) return;
    currentTarget.setPointerCapture(pointerId);
    drawing = { pointerId, points: [spot], hasPressure: pointerType === 'pen' };
  }
  function onpointermove(event: PointerEvent) {
    spot = pointOf(event);
    if (drawing?.pointerId === event.pointerId)
      drawing = { ...drawing, points: [...drawing.points, spot] };
  }
  function lift({ pointerId }: PointerEvent) {
    if (drawing?.pointerId !== pointerId) return;
    ink.add(drawing);
    drawing = undefined;
  }
</script>

<div
  class="layer"
  aria-hidden="true"
  bind:this={layer}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <svg {width} {height}>
    {#each ink.strokes as stroke (stroke)}<path data-ink d={pathOf(stroke)} />{/each}
    {#if drawing}<path d={pathOf(drawing)} />{/if}
    {#if spot && ink.tool === 'pointer'}<circle
        data-pointer
        cx={spot[0] * width}
        cy={spot[1] * height}
        r="6"
      />{/if}
  </svg>
  {#if ink.tool}
    <div
      class={['pad', ink.tool]}
      role="presentation"
      {onpointerdown}
      {onpointermove}
      onpointerup={lift}
      onpointercancel={lift}
      onpointerleave={() => (spot = undefined)}
    ></div>
  {/if}
</div>

<style>
  .layer {
    position: absolute;
    inset: var(--header-height) 0 0;
    z-index: 25;
    pointer-events: none;
  }
  svg {
    position: absolute;
    fill: light-dark(#d81b3c, #ff6b81);
  }
  circle {
    stroke: rgb(255 60 90 / 30%);
    stroke-width: 12;
  }
  /* The player stays within reach. */
  .pad {
    position: absolute;
    inset: 0 0 34px;
    cursor: crosshair;
    pointer-events: auto;
    touch-action: none;
  }
  .pointer {
    cursor: none;
  }
</style>
