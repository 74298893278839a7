/** Joins the sentences that are there. */
export const sentences = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(' ');
