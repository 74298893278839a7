/** Tells dependency-cruiser what `$lib` is. It takes aliases in the form of a webpack configuration. */
import { join } from 'node:path';
import { root } from './setup.js';

export default { resolve: { alias: { $lib: join(root, 'src/lib') } } };
