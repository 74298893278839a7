/** Whether an error says that the browser's own stack is full. Each browser has its own words. */
export const isStackOverflow = (error: unknown) =>
  /call stack|too much recursion/i.test(String(error));
