<script lang="ts">
  import type { Snippet } from 'svelte';
  import Html from '../../ui/Html.svelte';
  import { getCourse } from '../course/course.svelte';

  interface Props {
    html: string;
    /** Takes over links to a moment of this page's own stage. */
    onmoment?: (params: URLSearchParams, link: HTMLElement) => void;
    children?: Snippet;
  }
  const { html, onmoment, children }: Props = $props();

  const { router } = getCourse();
  const linked = $derived(
    html.replace(
      /data-page="([^"]*)" data-fragment="([^"]*)"/g,
      (attributes, page: string, fragment: string) =>
        `href="${router.href(page, fragment)}" ${attributes}`,
    ),
  );
  /** Escape puts a term's explanation away, until the next one is asked for. */
  let isHushed = $state(false);

  function followMoment(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest<HTMLElement>('a.moment');
    if (!link || !onmoment || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onmoment(new URLSearchParams(link.dataset.fragment), link);
  }
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && (isHushed = true)} />

<!-- Clicks are captured, to come before the site's router. -->
<!-- svelte-ignore a11y_no_static_element_interactions (it hears the links and terms inside) -->
<div
  class={['prose', { hushed: isHushed }]}
  onclickcapture={followMoment}
  onfocusin={() => (isHushed = false)}
  onpointermove={() => (isHushed = false)}
>
  <Html html={linked} />
  {@render children?.()}
</div>
