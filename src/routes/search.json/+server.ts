import { searchIndexOf } from '$lib/features/course/search-index';
import { json } from '@sveltejs/kit';
import { lessons, pages } from '../../lessons/pages';

export const prerender = true;

export const GET = () => json(searchIndexOf(lessons, pages));
