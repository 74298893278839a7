<!-- The switch between a recursion's views, its counts, and the offer of a memo. -->
<script lang="ts">
  import { memoToOffer, VIEWS, type LabFrame, type Recursion, type View } from '../../../program';
  import { hindranceInWords, tallyOf } from './summary-words';

  interface Props {
    recursion: Recursion;
    view: View;
    frame: LabFrame;
    /** The counts would give a prediction away. */
    hidesCounts: boolean;
    onview(view: View): void;
    /** Runs the program again with a memo on these functions, or with none. */
    onmemo(names: string): void;
  }
  const { recursion, view, frame, hidesCounts, onview, onmemo }: Props = $props();

  const id = $props.id();
  const LABELS: Record<View, string> = { plain: 'Plain', memo: 'Memo', table: 'Table' };

  const offer = $derived(memoToOffer(recursion));
  const tally = $derived(tallyOf(recursion, view));
  /** Why the view that was just pressed cannot be shown. Another step, view or run clears it. */
  let refusal = $derived.by((): string | undefined => void frame);

  function choose(event: MouseEvent & { currentTarget: Element }, choice: View) {
    // After a press with a pointer, the arrow keys should step, and not move the switch.
    if (event.detail > 0)
      event.currentTarget.closest<HTMLElement>('[data-scene]')?.focus({ preventScroll: true });
    refusal = hindranceInWords(recursion, choice);
    if (refusal) event.preventDefault();
    else if (choice !== view) onview(choice);
  }
</script>

<div class="bar">
  <div class="switch" role="radiogroup" data-control aria-label="View">
    {#each VIEWS as choice (choice)}
      {const hindrance = $derived(hindranceInWords(recursion, choice))}
      <label
        class={['button small', { primary: choice === view, hindered: hindrance }]}
        title={hindrance}
      >
        <input
          type="radio"
          name={id}
          checked={choice === view}
          onclick={(event) => choose(event, choice)}
        />
        {LABELS[choice]}
      </label>
    {/each}
  </div>
  {#if offer}
    <button data-control class="button small primary" onclick={() => onmemo(offer)}>
      Run with a memo
    </button>
  {:else if recursion.request.memo}
    <button data-control class="button small" onclick={() => onmemo('')}>Remove the memo</button>
  {/if}
  {#if !hidesCounts}
    <p class={['tally', { crowded: offer || recursion.request.memo }]} data-tally-of-calls>
      {#each tally as { text, kind } (kind)}<span class={kind}>{`${text} `}</span>{/each}
    </p>
  {/if}
  <div role="status" data-control>
    {#if refusal}
      <button class="refusal" title="Dismiss" onclick={() => (refusal = undefined)}>
        {refusal}
      </button>
    {/if}
  </div>
</div>

<style>
  .bar {
    position: absolute;
    z-index: 1;
    display: flex;
    gap: 8px;
    align-items: center;
    width: 100%;
    height: 34px;
    padding-left: 3px;
  }
  .switch {
    display: flex;
  }
  label.button.small {
    position: relative;
    font-weight: inherit;
  }
  label:has(:focus-visible) {
    z-index: 1;
    outline: 2px solid var(--tone-1);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }
  .switch .button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  .switch .button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  .hindered {
    color: var(--muted);
    text-decoration: line-through;
  }
  .tally {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: end;
    min-width: 0;
    font-size: 14px;
    line-height: 1.1;
    white-space: nowrap;
  }
  .calls {
    font-weight: 650;
  }
  .repeats {
    color: var(--tone-3);
  }
  .hits {
    color: var(--tone-2);
  }
  .plain,
  .unfolded {
    color: var(--muted);
  }
  .refusal {
    position: absolute;
    top: 36px;
    left: 3px;
    max-width: min(420px, 96%);
    padding: 6px 12px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--highlight-wash);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 14px / 1.3 var(--sans);
    text-align: start;
  }
  @container figure (width < 560px) {
    .tally {
      column-gap: 8px;
      font-size: 13px;
    }
    .crowded {
      display: none;
    }
  }
  @container figure (width < 345px) {
    .tally > :nth-child(3) {
      display: none;
    }
  }
</style>
