<!-- An editorial on the wall. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { clamp } from '../../base/numbers';
  import type { Scene } from '../../stage/scene';
  import { getCourse } from '../course/course.svelte';
  import type { DocumentSource } from '../markdown/source';
  import { LectureScenes } from './lecture-scenes.svelte';
  import { editorialSlides } from './page-renderer';
  import { savedWallPosition } from './wall/wall-position';

  interface Props {
    source: DocumentSource;
    scene: Scene;
    /** The slide that is showing, from 0. */
    index: number;
    /** The page was loaded on this slide, so it goes on from where it was. */
    isResumed: boolean;
    onclose(): void;
  }
  let { index = $bindable(), onclose, ...fixedProps }: Props = $props();

  const { source, scene, isResumed } = untrack(() => fixedProps);
  const course = getCourse();
  const { slides } = editorialSlides(course, source, scene);
  const position = isResumed ? savedWallPosition(slides) : undefined;
  const resumeAt = position?.index === untrack(() => index) ? position : undefined;
  const scenes = new LectureScenes(course, scene);
</script>

<!-- The site writes the styles of whatever is one `import()` away into every chapter. The deck's are two away. -->
{#await import('./wall/Deck.svelte') then { default: Deck }}
  <Deck
    source={{ ...source, sceneId: scene.id }}
    {slides}
    {scenes}
    {resumeAt}
    bind:index={() => clamp(index, 0, slides.length - 1), (turned) => (index = turned)}
    {onclose}
  />
{/await}
