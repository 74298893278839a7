<script lang="ts">
  import Worksheet from '$lib/course/Worksheet.svelte';
  import practice from '../practice/scene';
</script>

<Worksheet scene={{ ...practice, id: 'memory/practice' }} />
