/** A page's heap, array buffers and DOM, in bytes. One collection leaves dead buffers counted. */
export async function inUse(page) {
  const browser = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await browser.send('HeapProfiler.collectGarbage');
  const heap = await browser.send('Runtime.getHeapUsage');
  return heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize;
}
