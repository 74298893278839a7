import { fonts } from './fonts.js';
import { listings } from './listings.js';
import { maths } from './maths.js';
import { pages } from './pages.js';

/** The oldest browsers with `light-dark()`, popovers and container queries. */
export const browserTargets = ['chrome123', 'firefox128', 'safari17.5'];

/** What every build of the lessons needs: the site, the embed and the unit tests. */
export const contentPlugins = () => [pages(), listings(), fonts(), maths()];
