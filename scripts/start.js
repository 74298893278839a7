import { ensureBuild } from './setup.js';

ensureBuild();
await import('./chalktrace.js');
