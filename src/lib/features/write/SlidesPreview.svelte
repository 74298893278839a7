<!--
  Every slide in its last state, with buttons to move it or present from it. Only the stages in view
  are mounted.
-->
<script lang="ts">
  import { counted } from '../../trace/numbers';
  import IconButton from '../../ui/IconButton.svelte';
  import type { RenderedSlide } from '../lecture/renderer';
  import type { LectureScenes } from '../lecture/lecture-scenes.svelte';
  import StaticStage from '../lecture/slide/StaticStage.svelte';
  import SlideView from '../lecture/slide/SlideView.svelte';
  import Thumbnail from '../lecture/slide/Thumbnail.svelte';

  interface Props {
    slides: RenderedSlide[];
    scenes: LectureScenes;
    onfit(at: number, isTooLong: boolean): void;
    ongotoline(line: number): void;
    /** Swaps the slide at `earlier` with the one after it. */
    onswap(earlier: number): void;
    onpresent(from: number): void;
  }
  const { slides, scenes, onfit, ongotoline, onswap, onpresent }: Props = $props();

  const isInView = $state<boolean[]>([]);
  const watch = (at: number) => (item: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => (isInView[at] = !!entries.at(-1)?.isIntersecting),
    );
    observer.observe(item);
    return () => observer.disconnect();
  };

  function move(at: number, direction: 1 | -1, button: HTMLElement) {
    if (!slides[at + direction]) return;
    onswap(Math.min(at, at + direction));
    // The focus goes with the slide, so that another press moves it further.
    const item = button.closest('ol')?.children[at + direction];
    item?.querySelector<HTMLElement>(`[data-by="${direction}"]`)?.focus();
  }
</script>

<section aria-label="Preview of {counted(slides.length, 'slide')}">
  <ol>
    {#each slides as slide, at (at)}
      <li {@attach watch(at)}>
        <div class="head">
          <button class="button small quiet name" onclick={() => ongotoline(slide.line)}>
            <span>{at + 1}. {slide.plainTitle || 'Untitled'}</span>
          </button>
          {#each [-1, 1] as const as direction (direction)}
            <IconButton
              data-by={direction}
              icon={direction < 0 ? 'up' : 'down'}
              label={direction < 0 ? `Move slide ${at + 1} up` : `Move slide ${at + 1} down`}
              idle={!slides[at + direction]}
              onclick={({ currentTarget }) => move(at, direction, currentTarget)}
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
            {#if isInView[at]}<StaticStage {slide} {scenes} />{/if}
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
