import { check } from './checks.js';

await check();
