<!-- The proof of the xor rule: two games, their values in binary, and under them what is being shown. -->
<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import MexLines, { type MexLine } from '$lib/figures/MexLines.svelte';
  import ValueRow, { type ValueBox } from '$lib/figures/ValueRow.svelte';
  import type { Actions } from '$lib/stage/scene';
  import { SIDES, type ProofFrame } from '../model/xor-proof';
  import BitRows, { type BitRow } from './BitRows.svelte';
  import { shownGames } from './xor-proof-games';
  import XorProofGames from './XorProofGames.svelte';

  interface Props {
    frame: ProofFrame;
    width: number;
    height: number;
    actions: Pick<Actions, 'seek'>;
    isPredicting: boolean;
  }
  const { frame, width, height, actions, isPredicting }: Props = $props();

  const { event, games, xor, reached } = $derived(frame);
  const shown = $derived(shownGames(frame));
  const isValuing = $derived(event.type === 'games-found' || event.type === 'game-valued');
  /** At these steps a number line is under the games, and there is no binary beside them. */
  const hasLine = $derived(
    isValuing || event.type === 'xor-missed' || event.type === 'rise-missing',
  );

  const lowerHeight = $derived(isNarrow(width) ? (hasLine ? 80 : 58) : hasLine ? 112 : 90);
  const [upper, lower] = $derived(cutTop(boxOf(width, height), height - lowerHeight, 2));
  const [gamesBox, bitsBox] = $derived(cutLeft(upper, width * 0.6, 2));
  const largest = $derived(Math.max(3, ...games.flatMap((game) => [game.value, ...game.reached])));

  const aim = $derived('target' in event ? event : undefined);
  const values = $derived(shown.map(({ value = 0 }) => value));
  const flipped = $derived(event.type === 'target-reached' ? event.flips : 0);
  const rows = $derived<BitRow[]>([
    ...shown.map(({ value, isInHand }, part) => ({
      name: `${SIDES[part]} =`,
      value,
      ...(isInHand && { isFocus: true, flipped }),
    })),
    { name: 'xor =', value: values[0] ^ values[1], isResult: true, flipped },
    ...(aim ? [{ name: 'target =', value: aim.target }] : []),
  ]);
  const lit = $derived(flipped || (event.type === 'target-picked' ? 0 : aim?.leftmost));

  /** A token for each move of one game. It stands on the move's value, xor `other`. */
  const tokensOf = (part: number, other: number) =>
    games[part].reached.map((value, pair) => ({
      key: `${part}-${pair}`,
      value: value ^ other,
      text: SIDES[part][0].toUpperCase(),
    }));
  const line = $derived.by((): MexLine => {
    if (event.type === 'games-found') return { title: 'Values one move away', tokens: [] };
    if (event.type === 'game-valued')
      return {
        title: `Values one move away in the ${SIDES[event.part]} game`,
        tokens: tokensOf(event.part, 0),
        gap: shown[event.part].value,
      };
    return {
      title: 'The xor after each move, left (L) or right (R)',
      tokens: [...tokensOf(0, games[1].value), ...tokensOf(1, games[0].value)],
      gap: xor,
    };
  });
  const most = $derived(
    isValuing ? largest : Math.max(largest, xor, ...line.tokens.map(({ value }) => value)),
  );

  let pointed = $derived.by((): number | undefined => void frame);
  function reachedBox(value: number): ValueBox {
    if (value === xor)
      return event.type === 'claim-proved'
        ? { text: '✗', look: 'focus' }
        : { text: '?', look: 'plain' };
    return {
      text: reached.includes(value) ? '✓' : '?',
      look: value === aim?.target ? 'focus' : undefined,
    };
  }
</script>

<XorProofGames box={hasLine ? upper : gamesBox} games={shown} />
{#if hasLine}
  <MexLines box={lower} lines={[line]} {most} />
{:else}
  <BitRows box={bitsBox} {rows} {lit} {largest} room={4} />
  {#if event.type === 'smaller-settled'}
    {const { pairs } = $derived(event)}
    <ValueRow
      box={lower}
      title="Is the rule proved for strings with this many pairs?"
      length={pairs + 1}
      boxOf={(size) => (size < pairs ? { text: '✓' } : { text: '?', look: 'focus' })}
      focus={pairs}
      below={0}
    />
  {:else if event.type === 'value-raised' || event.type === 'rise-undone'}
    {const { part, becomes } = $derived(event.type === 'rise-undone' ? event.rise : event)}
    {const history = $derived([
      games[part].value,
      becomes,
      ...(event.type === 'rise-undone' ? [event.reply.becomes] : []),
    ])}
    <ValueRow
      box={lower}
      title="The value of the {SIDES[part]} game after this many moves"
      length={3}
      boxOf={(moves) => ({
        text: `${history.at(moves) ?? '?'}`,
        look: moves === history.length - 1 ? 'focus' : undefined,
      })}
      focus={2}
      below={0}
    />
  {:else}
    <ValueRow
      box={lower}
      title="Does a move make the xor this number?"
      length={xor + 1}
      boxOf={reachedBox}
      focus={aim?.target ?? xor}
      below={0}
      narrowest={20}
      {pointed}
      onpoint={isPredicting ? undefined : (value) => (pointed = value)}
      onactivate={(value) => actions.seek(value < xor ? `reach-${value}` : 'never')}
    />
  {/if}
{/if}
