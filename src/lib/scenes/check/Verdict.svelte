<!-- A check's verdict, above its picture. -->
<script lang="ts" module>
  import { isNarrow, type Box } from '../../figures/geometry';

  export const verdictHeight = (width: number) => (isNarrow(width) ? 46 : 52);
</script>

<script lang="ts">
  import type { Report } from '../../check/check';
  import type { Problem } from '../../check/problem';
  import { verdictOf } from '../../check/verdict';
  import { headlineOf, layoutOf } from '../../check/words';
  import HtmlPane from '../../figures/HtmlPane.svelte';
  import { decimal } from '../../base/numbers';

  const { box, problem, report }: { box: Box; problem: Problem; report: Report } = $props();

  const { failure } = $derived(report);
  /** A long decimal is cut to seven places, which is enough to tell two answers apart. */
  const brief = (answer: string) =>
    /^\d{1,8}\.\d{8,}$/.test(answer) ? decimal(Number(answer), 7) : answer;
  /** A string of brackets in the headline is set as code. */
  const [before, brackets, after] = $derived(headlineOf(problem, report).split(/([()]{2,})(.*)/));
</script>

<HtmlPane {box}>
  <div class={{ good: !failure }} role="status" data-verdict={verdictOf(report)}>
    <p><strong>{failure ? '✕' : '✓'} {before}<code>{brackets}</code>{after}</strong></p>
    <p>
      {#if failure?.kind === 'crash'}
        {failure.detail}
      {:else if failure}
        Expected {brief(failure.expected)}, got {failure.got ? brief(failure.got) : 'nothing'}
      {:else}
        {layoutOf(problem, report)}
      {/if}
    </p>
  </div>
</HtmlPane>

<style>
  div {
    display: grid;
    align-content: center;
    width: 100%;
    height: calc(100% - 6px);
    margin-bottom: 4px;
    padding: 0 10px;
    border-left: 4px solid var(--bad);
    border-radius: 4px 8px 8px 4px;
    background: var(--bad-wash);
    line-height: 1.2;
  }
  .good {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 12%, var(--surface));
  }
  p {
    overflow: hidden;
    font-size: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    font-size: 15px;
  }
</style>
