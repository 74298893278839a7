import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // SvelteKit's generated root uses syntax that Svelte has since deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    typescript: { config: ({ include }) => void include.push('../scripts/plugins/*.ts') },
    // Every page links every scene's styles. Inlined, they cost no requests.
    inlineStyleThreshold: 20_000,
    prerender: {
      // A fragment holds a stage's state, not an element's id. Pages check their own links.
      handleMissingId: 'ignore',
    },
  },
};
