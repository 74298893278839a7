<script lang="ts">
  import LessonPage from '$lib/features/site/LessonPage.svelte';

  const { data } = $props();
</script>

<LessonPage page={data.page} parts={data.parts} />
