/** Ctrl-Enter, or Cmd-Enter on a Mac. */
export const isRunKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  key === 'Enter' && (ctrlKey || metaKey);
