<!-- Under each of the two tables: the line that gave the cell in hand its value, and its candidates. -->
<script lang="ts">
  import { clamp, range } from '../../base/numbers';
  import type { Box } from '../../figures/geometry';
  import { NONE, oneLine, sentenceText, type Pairing } from '../../program';
  import { casesOf, type SideName } from './side';

  interface Props {
    box: Box;
    pairing: Pairing;
    side: SideName;
    at: number;
  }
  const { box, pairing, side, at }: Props = $props();

  const MOST_LINES = 8;
  const CODE_HEIGHT = 17;
  const CANDIDATE_HEIGHT = 21;

  const cell = $derived(pairing.cells[at]?.[side]);
  /** A statement runs on for as long as a bracket is open. */
  const code = $derived.by(() => {
    const lines = pairing[side].trace.run.code
      .split('\n')
      .slice(cell.line - 1, cell.line + MOST_LINES);
    const isClosed = (text: string) => text.split('(').length <= text.split(')').length;
    const statements = lines.map((_, last) => lines.slice(0, last + 1).join('\n'));
    return cell.line > 0 ? oneLine(statements.find(isClosed) ?? lines[0] ?? '').trim() : '';
  });
  const cases = $derived(casesOf(pairing, side, at));
  /** A long list is scrolled to its winner. */
  const candidates = $derived.by(() => {
    if (!cases) return [];
    const { count, caseAt, lit = count - 1 } = cases;
    const room = Math.max(1, Math.floor((box.height - CODE_HEIGHT) / CANDIDATE_HEIGHT));
    const first = clamp(lit + 1 - room, 0, Math.max(0, count - room));
    return range(first, Math.min(count, first + room) - 1).map((position) => ({
      position,
      ...caseAt(position),
    }));
  });
  const codeLines = $derived(
    box.height - CANDIDATE_HEIGHT * Math.max(1, candidates.length) < 2 * CODE_HEIGHT ? 1 : 2,
  );
</script>

{#if cell}
  <div
    class="panel"
    style:left="{box.x}px"
    style:top="{box.y}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
    style:--code-lines={codeLines}
    data-side={side}
  >
    {#if code}
      <p class="line" title={code}><b>Line {cell.line}</b> <code translate="no">{code}</code></p>
    {/if}
    {#each candidates as { position, name, formula, withValues, value, tone, state } (position)}
      <p class={['candidate', `tone-${tone}`, state]}>
        <b>{position + 1}</b>
        <span translate="no">
          {name}<small>
            {[formula, withValues]
              .filter(Boolean)
              .map((form) => ` ${form}`)
              .at(-1)}
          </small>
        </span>
        {#if state === 'won'}<i>wins</i>{/if}
        <strong>{value}</strong>
      </p>
    {:else}
      <p class="plain">
        {cell.write === NONE
          ? `It is not written here, and keeps the value ${sentenceText(cell.value)}.`
          : `This line stores ${sentenceText(cell.value)}.`}
      </p>
    {/each}
  </div>
{/if}

<style>
  .panel {
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    align-content: start;
    padding: 0 4px;
    overflow: clip;
    font-size: 14px;
  }
  .line {
    display: -webkit-box;
    overflow: hidden;
    font-size: 12px;
    line-height: 16px;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--code-lines);
    line-clamp: var(--code-lines);
  }
  .line code {
    font-size: 12px;
    letter-spacing: -0.4px;
  }
  .candidate {
    display: flex;
    gap: 5px;
    align-items: center;
    height: 20px;
    padding: 0 5px 0 2px;
    border-radius: 10px;
    color: var(--tone);
    white-space: nowrap;
  }
  .won {
    background: color-mix(in srgb, var(--tone) 12%, transparent);
  }
  .candidate b {
    flex: none;
    width: 16px;
    border-radius: 8px;
    background: var(--tone);
    color: var(--surface);
    font-size: 12px;
    line-height: 16px;
    text-align: center;
  }
  span {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  small,
  .plain {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
    line-height: 1.2;
  }
  small {
    margin-left: 3px;
  }
  i {
    font-size: 12px;
  }
  .impossible span {
    text-decoration: line-through;
  }
  @container figure (width < 560px) {
    .panel,
    small {
      font-size: 12px;
    }
  }
</style>
