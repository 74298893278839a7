<!-- An editorial on the wall. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { clamp } from '../../base/numbers';
  import type { Scene } from '../../stage/scene';
  import { getCourse } from '../course/course.svelte';
  import type { DocumentSource } from '../markdown/source';
  import { LectureScenes } from './lecture-scenes.svelte';
  import { editorialSlides } from './page-renderer';
  import Deck from './wall/Deck.svelte';

  interface Props {
    source: DocumentSource;
    scene: Scene;
    /** The slide that is showing, from 0. */
    index: number;
    onclose(): void;
  }
  let { index = $bindable(), onclose, ...fixedProps }: Props = $props();

  const { source, scene } = untrack(() => fixedProps);
  const course = getCourse();
  const { slides } = editorialSlides(course, source, scene);
  const scenes = new LectureScenes(course, scene);
</script>

<Deck
  source={{ ...source, sceneId: scene.id }}
  {slides}
  {scenes}
  bind:index={() => clamp(index, 0, slides.length - 1), (turned) => (index = turned)}
  {onclose}
/>
