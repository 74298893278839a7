<!-- One SVG drawing at a place in a figure. Its units are px, from its own top left corner. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import type { Box } from './geometry';

  interface Props extends SVGAttributes<SVGSVGElement> {
    box: Box;
    /** What the drawing shows, for a reader who cannot see it. */
    label: string;
  }
  const { box, label, role = 'img', children, ...rest }: Props = $props();
</script>

<svg
  class="pane"
  width={Math.max(box.width, 0)}
  height={Math.max(box.height, 0)}
  style:left="{box.x}px"
  style:top="{box.y}px"
  aria-label={label}
  {role}
  {...rest}
>
  {@render children?.()}
</svg>

<style>
  svg {
    position: absolute;
    border-radius: 4px;
  }
  svg:focus:not(:focus-visible) {
    outline: none;
  }
</style>
