<!-- What stands around every page of the course. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { setCourse, type Course } from './course.svelte';
  import Header from './Header.svelte';
  import './prose.css';

  interface Props {
    course: Course;
    pageId: string;
    children: Snippet;
  }
  const { course, pageId, children }: Props = $props();

  setCourse(untrack(() => course));
</script>

<div class="shell">
  <Header {pageId} />
  <main>{@render children()}</main>
  <footer>
    <span>Chalktrace is free under the MIT licence, and tracks no one.</span>
  </footer>
</div>

<style>
  .shell {
    --header-height: 46px;
    --page-width: 1680px;
    --gutter: 20px;
  }
  main {
    max-width: var(--page-width);
    min-height: calc(100svh - var(--header-height));
    margin: auto;
    padding: 0 var(--gutter);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
    justify-content: center;
    margin-top: 32px;
    padding: 20px var(--gutter);
    border-top: 1px solid var(--line);
    color: var(--muted);
    text-align: center;
  }
  @media (width < 560px) {
    .shell {
      --header-height: 42px;
      --gutter: 12px;
    }
  }
  @media print {
    main {
      min-height: 0;
      padding: 0;
    }
    footer {
      display: none;
    }
  }
</style>
