import { catalogue } from './catalogue.ts';
import { fonts } from './fonts.ts';
import { languages } from './languages.ts';
import { listings } from './listings.ts';
import { pages } from './pages.ts';

/** The oldest browsers with `light-dark()`, popovers and container queries. */
export const browserTargets = ['chrome123', 'firefox128', 'safari17.5'];

/** What every build of the lessons needs: the site, the embed, the command and the unit tests. */
export const contentPlugins = ({ isForScript = false } = {}) => [
  catalogue(isForScript),
  pages(),
  listings(),
  languages(isForScript),
  fonts(),
];
