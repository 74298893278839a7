<!-- Every slide at its last step: the editor's preview, and on paper the handout. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { WALL } from '../course/zoom';
  import type { Cast } from './cast.svelte';
  import type { Slide } from './format';
  import SlideView from './SlideView.svelte';

  interface Props {
    slides: Slide[];
    cast: Cast;
    /** Every stage is drawn at once, and not only when it comes into view. */
    isForPaper?: boolean;
    head?: Snippet<[at: number]>;
  }
  const { slides, cast, isForPaper = false, head }: Props = $props();

  /** Two fit on A4 and on Letter. */
  const ON_PAPER = 680;
  let measured = $state(0);
  const scale = $derived((isForPaper ? ON_PAPER : measured) / WALL.width);
  const seen = $state<boolean[]>([]);
  const watch = (at: number) => (sheet: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => (seen[at] = !!entries.at(-1)?.isIntersecting),
    );
    observer.observe(sheet);
    return () => observer.disconnect();
  };
</script>

<ol class={{ paper: isForPaper }} bind:clientWidth={measured}>
  {#each slides as slide, at (at)}
    {const stage = $derived(cast.stageOf(slide, slides))}
    <li>
      {@render head?.(at)}
      <div
        class="sheet"
        inert
        style:width="{WALL.width * scale}px"
        style:height="{WALL.height * scale}px"
        {@attach watch(at)}
      >
        <div style:width="{WALL.width}px" style:height="{WALL.height}px" style:scale>
          <SlideView
            {slide}
            session={isForPaper || seen[at] ? stage?.session : undefined}
            panels={[
              'caption',
              ...(stage?.panels ?? []).filter((panel) => panel === 'formula' || panel === 'code'),
            ]}
            problems={stage ? [] : cast.problemsOf(slide, slides)}
            isTitled
          />
        </div>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    list-style: none;
    --motion: 0s;
  }
  li {
    margin-bottom: 14px;
    break-inside: avoid;
  }
  .paper li {
    margin-bottom: 50px;
  }
  .sheet {
    overflow: clip;
    border-radius: 8px;
    contain: strict;
    print-color-adjust: exact;
  }
  .sheet::after {
    position: absolute;
    inset: 0;
    border: 1px solid var(--line);
    border-radius: inherit;
    content: '';
  }
  .sheet > div {
    transform-origin: 0 0;
  }
</style>
