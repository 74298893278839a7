<script lang="ts">
  import { plainWords } from '../../base/text';
  import Html from '../../ui/Html.svelte';
  import { getCourse } from '../course/course.svelte';

  interface Props {
    html: string;
    /** Takes over links to a moment of this page's own stage. */
    onmoment?: (phrase: HTMLElement) => void;
    lang?: string;
  }
  const { html, onmoment, lang }: Props = $props();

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
  /** Shows why a question's choice is right or wrong, and puts the other choices' reasons away. */
  function pickChoice({ target }: MouseEvent) {
    const picked = target instanceof Element && target.closest('.choice > button');
    if (!picked) return;
    for (const button of picked.closest('.ask')?.querySelectorAll('.choice > button') ?? []) {
      button.setAttribute('aria-pressed', String(button === picked));
      button.nextElementSibling?.firstElementChild?.toggleAttribute('hidden', button !== picked);
    }
  }
  /** The address holds the stage's state, so a link to a heading only scrolls. */
  function followHeading(event: MouseEvent) {
    const link =
      event.target instanceof Element && event.target.closest<HTMLElement>('[data-heading]');
    if (!link) return;
    event.preventDefault();
    const headings = [...(link.closest('.prose')?.querySelectorAll('h2, h3') ?? [])];
    headings
      .find(({ textContent }) => plainWords(textContent).join('') === link.dataset.heading)
      ?.scrollIntoView();
  }
  function followMoment(event: MouseEvent) {
    followHeading(event);
    const link = event.target instanceof Element && event.target.closest<HTMLElement>('a.moment');
    if (!link || !onmoment || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onmoment(link);
  }
</script>

<svelte:window {onkeydown} />

<!-- Clicks are captured, to come before the site's router. -->
<!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (it handles events from the links and buttons inside) -->
<div
  class={['prose', { hushed: areTooltipsHidden }]}
  {lang}
  onclick={pickChoice}
  onclickcapture={followMoment}
  onfocusin={() => (areTooltipsHidden = false)}
  onpointermove={() => (areTooltipsHidden = false)}
>
  <Html html={htmlWithLinks} />
</div>
