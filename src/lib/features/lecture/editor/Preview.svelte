<!-- Every slide as it ends, with the ways to move it or present from it. Only stages in view are open. -->
<script lang="ts">
  import { counted } from '../../../trace/numbers';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { Scenes } from '../scenes.svelte';
  import RestingStage from '../slide/RestingStage.svelte';
  import SlideView from '../slide/SlideView.svelte';
  import Thumbnail from '../slide/Thumbnail.svelte';

  interface Props {
    slides: RenderedSlide[];
    scenes: Scenes;
    onfit(at: number, isTooLong: boolean): void;
    online(line: number): void;
    /** Asks for a slide and the one after it to change places. */
    onswap(earlier: number): void;
    onpresent(from: number): void;
  }
  const { slides, scenes, onfit, online, onswap, onpresent }: Props = $props();

  const isInView = $state<boolean[]>([]);
  const watch = (at: number) => (item: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => (isInView[at] = !!entries.at(-1)?.isIntersecting),
    );
    observer.observe(item);
    return () => observer.disconnect();
  };

  function move(at: number, by: 1 | -1, button: HTMLElement) {
    if (!slides[at + by]) return;
    onswap(Math.min(at, at + by));
    // The focus goes with the slide, so that another press moves it further.
    const item = button.closest('ol')?.children[at + by];
    item?.querySelector<HTMLElement>(`[data-by="${by}"]`)?.focus();
  }
</script>

<section aria-label="Preview of {counted(slides.length, 'slide')}">
  <ol>
    {#each slides as slide, at (at)}
      <li {@attach watch(at)}>
        <div class="head">
          <button class="button small quiet name" onclick={() => online(slide.line)}>
            <span>{at + 1}. {slide.plainTitle || 'Untitled'}</span>
          </button>
          {#each [-1, 1] as const as by (by)}
            <IconButton
              data-by={by}
              icon={by < 0 ? 'up' : 'down'}
              label={by < 0 ? `Move slide ${at + 1} up` : `Move slide ${at + 1} down`}
              idle={!slides[at + by]}
              onclick={({ currentTarget }) => move(at, by, currentTarget)}
            />
          {/each}
          <IconButton
            icon="present"
            label="Present from slide {at + 1}"
            onclick={() => onpresent(at)}
          />
        </div>
        <Thumbnail>
          <SlideView {slide} isWhole onfit={(isTooLong) => onfit(at, isTooLong)}>
            {#if isInView[at]}<RestingStage {slide} {scenes} />{/if}
          </SlideView>
        </Thumbnail>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    overflow: hidden auto;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    margin-bottom: 14px;
  }
  .head {
    display: flex;
    align-items: center;
  }
  .name {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding-inline: 2px;
  }
  .name span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
