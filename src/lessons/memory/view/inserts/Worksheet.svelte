<script lang="ts">
  import Worksheet from '$lib/course/Worksheet.svelte';
  import practice from '../../scenes/practice';
</script>

<Worksheet scene={{ ...practice, id: 'memory/practice' }} />
