<!-- The link to the next page, at the foot of a page. -->
<script lang="ts">
  import { getCourse } from '../course/course.svelte';
  import { isOnePage, placeOf } from '../course/page';

  /** Scrolling to the link marks the page as read, unless `marksRead` is false. */
  const { pageId, marksRead = true }: { pageId: string; marksRead?: boolean } = $props();

  const { lessons, router, progress } = getCourse();
  const { lesson, next } = $derived(placeOf(lessons, pageId));
  const afterOptional = $derived(
    next && lesson?.optional.includes(next.id) ? placeOf(lessons, next.id).next : undefined,
  );

  function markReadWhenSeen(link: HTMLElement) {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) progress.add({ read: [pageId] });
    });
    if (marksRead) observer.observe(link);
    return () => observer.disconnect();
  }
</script>

{#if !isOnePage(lessons)}<a
    href={router.href(next?.id ?? '')}
    rel={next && 'next'}
    {@attach markReadWhenSeen}
  >
    <strong>{next ? `Next: ${next.title}` : 'All lessons'} →</strong>
    {next?.summary}
  </a>{/if}
{#if afterOptional}
  <a class="skip" href={router.href(afterOptional.id)}>
    <strong>Or skip to: {afterOptional.title} →</strong>
    {afterOptional.summary}
  </a>
{/if}

<style>
  a {
    display: block;
    margin: 20px 0;
    padding: 12px 16px;
    border-radius: 12px;
    background: var(--accent);
    color: var(--on-accent);
    font: 15px/1.4 var(--sans);
    text-decoration: none;
  }
  .skip {
    margin-top: -10px;
    border: 1px solid var(--accent);
    background: none;
    color: var(--accent);
  }
  strong {
    display: block;
    font-size: 17px;
  }
  @media print {
    a {
      display: none;
    }
  }
</style>
