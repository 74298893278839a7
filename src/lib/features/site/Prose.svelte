<script lang="ts">
  import type { Snippet } from 'svelte';
  import Html from '../../ui/Html.svelte';
  import { getCourse } from '../course/course.svelte';

  interface Props {
    html: string;
    /** Takes over links to a moment of this page's own stage. */
    onmoment?: (phrase: HTMLElement) => void;
    children?: Snippet;
  }
  const { html, onmoment, children }: Props = $props();

  const { router } = getCourse();
  const htmlWithLinks = $derived(
    html.replace(
      /data-page="([^"]*)" data-fragment="([^"]*)"/g,
      (attributes, page: string, fragment: string) =>
        `href="${router.href(page, fragment)}" ${attributes}`,
    ),
  );
  /** Escape hides a term's tooltip until the pointer or the focus next moves. */
  let areTooltipsHidden = $state(false);

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'Escape') areTooltipsHidden = true;
  }
  function followMoment(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest<HTMLElement>('a.moment');
    if (!link || !onmoment || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onmoment(link);
  }
</script>

<svelte:window {onkeydown} />

<!-- Clicks are captured, to come before the site's router. -->
<!-- svelte-ignore a11y_no_static_element_interactions (it handles events from the links and terms inside) -->
<div
  class={['prose', { hushed: areTooltipsHidden }]}
  onclickcapture={followMoment}
  onfocusin={() => (areTooltipsHidden = false)}
  onpointermove={() => (areTooltipsHidden = false)}
>
  <Html html={htmlWithLinks} />
  {@render children?.()}
</div>
