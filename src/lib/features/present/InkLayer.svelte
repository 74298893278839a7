<!-- The pen and the pointer, over the whole wall. -->
<script lang="ts">
  import { getStroke } from 'perfect-freehand';
  import type { Ink, InkPoint, Stroke } from './ink.svelte';

  const { ink }: { ink: Ink } = $props();

  let width = $state(1);
  let height = $state(1);
  let layer: HTMLElement;
  let currentStroke = $state.raw<Stroke & { pointerId: number }>();
  let pointerPosition = $state.raw<InkPoint>();

  function pointOf({ clientX, clientY, pressure }: PointerEvent): InkPoint {
    const box = layer.getBoundingClientRect();
    return [(clientX - box.x) / box.width, (clientY - box.y) / box.height, pressure];
  }
  function pathOf({ points, hasPressure }: Stroke): string {
    const pointsInPixels = points.map(([x, y, pressure]) => [x * width, y * height, pressure]);
    const outline = getStroke(pointsInPixels, {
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
    pointerPosition = pointOf(event);
    // A stylus takes over from the palm that came down just before it.
    if (ink.tool !== 'pen' || button !== 0 || (currentStroke && pointerType !== 'pen')) return;
    currentTarget.setPointerCapture(pointerId);
    currentStroke = { pointerId, points: [pointerPosition], hasPressure: pointerType === 'pen' };
  }
  function onpointermove(event: PointerEvent) {
    pointerPosition = pointOf(event);
    if (currentStroke?.pointerId === event.pointerId)
      currentStroke = { ...currentStroke, points: [...currentStroke.points, pointerPosition] };
  }
  function endStroke({ pointerId }: PointerEvent) {
    if (currentStroke?.pointerId !== pointerId) return;
    ink.add(currentStroke);
    currentStroke = undefined;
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
    {#if currentStroke}<path d={pathOf(currentStroke)} />{/if}
    {#if pointerPosition && ink.tool === 'pointer'}<circle
        data-pointer
        cx={pointerPosition[0] * width}
        cy={pointerPosition[1] * height}
        r="6"
      />{/if}
  </svg>
  {#if ink.tool}
    <div
      class={['pad', ink.tool]}
      role="presentation"
      {onpointerdown}
      {onpointermove}
      onpointerup={endStroke}
      onpointercancel={endStroke}
      onpointerleave={() => (pointerPosition = undefined)}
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
  /* The pad leaves the player's controls uncovered. */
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
