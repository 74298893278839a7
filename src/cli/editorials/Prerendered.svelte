<!-- A page as it stands before its script has come. -->
<script lang="ts">
  import type { Course } from '$lib/features/course/course.svelte';
  import type { Page, PageParts } from '$lib/features/course/page';
  import LessonPage from '$lib/features/site/LessonPage.svelte';
  import Shell from '$lib/features/site/Shell.svelte';

  const { course, page, parts }: { course: Course; page: Page; parts: PageParts } = $props();
</script>

<Shell {course} pageId={page.id}><LessonPage {page} {parts} /></Shell>
