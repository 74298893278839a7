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
    typescript: { config: ({ include }) => void include.push('../scripts/plugins/**/*.ts') },
    // With its styles inside it, a page paints without a second request.
    inlineStyleThreshold: Infinity,
    prerender: {
      // A fragment holds a stage's state, not an element's id. Pages check their own links.
      handleMissingId: 'ignore',
    },
  },
};
