<!-- What stands in the place of a stage whose scene does not exist. -->
<script lang="ts">
  import { noSuchScene } from '../check-link';
  import type { Slide } from '../format';
  import type { LectureScenes } from '../lecture-scenes.svelte';

  const { slide, scenes }: { slide: Slide; scenes: LectureScenes } = $props();
</script>

{#if slide.stage && scenes.isUnknownOn(slide)}
  <p role="alert">Line {slide.stage.line}: {noSuchScene(slide.stage.scene)}</p>
{/if}

<style>
  p {
    padding: 15% 7%;
    color: var(--bad);
    font-size: 18px;
    text-align: center;
  }
</style>
