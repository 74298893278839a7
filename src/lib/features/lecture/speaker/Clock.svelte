<!-- How long the lecture has run, and the time of day. A reload does not start it again. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { tabStorage } from '../../../base/storage';

  const KEY = 'chalktrace:lecture-started';
  const TICK_MS = 250;

  let now = $state(Date.now());
  let startedAt = $state(Number(tabStorage.read(KEY)) || Date.now());
  const seconds = $derived(Math.max(0, Math.floor((now - startedAt) / 1000)));
  const twoDigits = (count: number) => `${Math.floor(count)}`.padStart(2, '0');

  $effect(() => {
    tabStorage.write(KEY, `${startedAt}`);
  });
  onMount(() => {
    const timer = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" aria-label="Time since the start">
  {twoDigits(seconds / 60)}:{twoDigits(seconds % 60)}
</span>
<button class="button small quiet" onclick={() => (startedAt = Date.now())}>Restart</button>
<time>{new Date(now).toLocaleTimeString([], { timeStyle: 'short' })}</time>

<style>
  span,
  time {
    font-size: 22px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  span {
    font-weight: 650;
  }
  time {
    color: var(--muted);
  }
</style>
