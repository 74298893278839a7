import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter(),
    prerender: {
      // A fragment holds a stage's state, not an element's id. Pages check their own links.
      handleMissingId: 'ignore',
      // The downloads are written into the build after the site.
      handleHttpError({ path, message }) {
        if (!/\.(html|js|zip|txt)$/.test(path)) throw new Error(message);
      },
    },
  },
};
