<!--
  A slide's title in the strip above the wall. A title that does not fit there is hidden, and the
  slide shows it.
-->
<script lang="ts">
  import Html from '../../../ui/Html.svelte';

  let { html, isWhole = $bindable() }: { html: string; isWhole: boolean } = $props();

  function measure(title: HTMLElement) {
    const strip = title.parentElement ?? title;
    const read = () => {
      const isTooTall = title.offsetHeight > (strip.parentElement?.clientHeight ?? 0);
      isWhole = strip.scrollWidth <= strip.clientWidth && !isTooTall && !/<(a|img) /.test(html);
    };
    const observer = new ResizeObserver(read);
    observer.observe(title);
    observer.observe(strip);
    read();
    return () => observer.disconnect();
  }
</script>

<span data-unfitted={isWhole ? undefined : ''} {@attach measure}><Html {html} /></span>

<style>
  span {
    display: inline-block;
  }
  [data-unfitted] {
    visibility: hidden;
  }
  span :global(.katex) {
    font-size: 1em;
  }
</style>
