import type { Course } from '../course/course.svelte';
import { findingIn, type Pictures } from './markdown/pictures';
import { LectureRenderer } from './renderer';

/** Sets a lecture for a page of the course, with the pictures that go with it. */
export const rendererFor = (course: Course, pictures: Pictures) =>
  new LectureRenderer({
    findPicture: findingIn(pictures),
    addressOf: (page, keys) => course.address(page, new URLSearchParams(keys)),
  });
