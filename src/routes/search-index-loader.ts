import type { SearchEntry } from '$lib/features/course/search-index';

/** Fetches the search's index once, and again only if that failed. */
export function searchIndexLoader(address: () => string): () => Promise<SearchEntry[]> {
  let index: Promise<SearchEntry[]> | undefined;

  async function fetchIndex(): Promise<SearchEntry[]> {
    const response = await fetch(address(), { priority: 'low' });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    return response.json();
  }
  return () => {
    index ??= fetchIndex().catch((error) => {
      index = undefined;
      throw error;
    });
    return index;
  };
}
