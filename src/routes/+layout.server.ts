import { lessons } from '../lessons/pages';

export const prerender = true;
export const trailingSlash = 'always';

export const load = () => ({ lessons });
