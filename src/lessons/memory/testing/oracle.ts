/** Memory by brute force. It imports nothing, so it can share no mistake with the solvers. */

/** Every way to pair off the places. */
export function pairings(cards) {
  const found = [];
  const deal = Array(cards).fill(null);
  const place = (rank) => {
    const first = deal.indexOf(null);
    if (first < 0) return found.push([...deal]);
    for (let second = first + 1; second < cards; second++) {
      if (deal[second] !== null) continue;
      deal[first] = deal[second] = rank;
      place(rank + 1);
      deal[first] = deal[second] = null;
    }
  };
  place(0);
  return found;
}

/** Plays card by card, having already seen the first `known` cards. */
export function play(deal, known = 0) {
  const table = deal.map((rank, place) => ({ rank, isSeen: place < known }));
  const down = new Set(table);
  const partnerOf = (card) =>
    [...down].find((other) => other !== card && other.isSeen && other.rank === card.rank);
  const turnUnseen = () =>
    Object.assign(
      table.find((card) => !card.isSeen),
      { isSeen: true },
    );
  let moves = 0;
  for (; down.size > 0; moves++) {
    const first = [...down].find((card) => card.isSeen && partnerOf(card)) ?? turnUnseen();
    const second = partnerOf(first) ?? turnUnseen();
    if (first.rank !== second.rank) continue;
    down.delete(first);
    down.delete(second);
  }
  return moves;
}

/** The moves of every deal whose first `known` cards all differ. */
export const gamesFrom = (cards, known = 0) =>
  pairings(cards)
    .filter((deal) => new Set(deal.slice(0, known)).size === known)
    .map((deal) => play(deal, known));
