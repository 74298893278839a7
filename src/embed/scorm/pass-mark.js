/** The score that passes, unless the platform sets another. The manifest's builder imports it too. */
export const PASS_MARK = 70;
