/** Ranks are letters, so that they are never taken for counts. */
export const letterOf = (rank: number) => String.fromCharCode(65 + (rank % 26));
