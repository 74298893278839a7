<script lang="ts">
  import { freshSeed, MOST_SEED } from '../../base/random';

  interface Props {
    /** What the seed chooses, such as "Deal". */
    label: string;
    /** Undefined where the input leaves nothing to chance. */
    seed?: number;
    onchange: (seed: number) => void;
  }
  const { label, seed, onchange }: Props = $props();

  function submit({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    if (field.reportValidity()) onchange(field.valueAsNumber);
  }
</script>

<span>
  <label>
    {label}
    <input
      type="number"
      placeholder="–"
      required
      min="0"
      max={MOST_SEED}
      value={seed}
      onchange={submit}
    />
  </label>
  <button
    class="button small"
    aria-label="New {label.toLowerCase()}"
    onclick={() => onchange(freshSeed())}
  >
    New
  </button>
</span>

<style>
  span {
    display: flex;
    gap: 4px;
    white-space: nowrap;
  }
  input {
    width: 56px;
    height: 30px;
    padding: 0 4px;
    border-color: var(--line);
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
