<!-- What an accepted program was tried on. -->
<script lang="ts">
  import { verdictOf } from '../../check/verdict';
  import type { CompareReport } from '../../compare/report';
  import { coverageInWords, headlineOf } from '../../compare/words';
  import type { Box } from '../../figures/geometry';
  import HtmlPane from '../../figures/HtmlPane.svelte';

  const { box, report }: { box: Box; report: CompareReport } = $props();
</script>

<HtmlPane {box}>
  <section>
    <strong role="status" data-verdict={verdictOf(report)}>✓ {headlineOf(report)}</strong>
    <ul>
      {#each coverageInWords(report.coverage) as point (point)}<li>{point}</li>{/each}
    </ul>
  </section>
</HtmlPane>

<style>
  section {
    max-width: 480px;
    padding: 14px 20px;
    border-left: 4px solid var(--good);
    border-radius: 4px 12px 12px 4px;
    background: color-mix(in srgb, var(--good) 12%, var(--surface));
  }
  strong {
    font: 600 24px var(--serif);
  }
  ul {
    display: grid;
    gap: 6px;
    margin: 8px 0 0;
    padding-left: 18px;
    line-height: 1.3;
  }
  @container figure (width < 560px) {
    section {
      padding: 8px 12px;
      font-size: 14px;
    }
  }
</style>
