import type { Course } from '../course/course.svelte';
import { pictureFinderFor, type Pictures } from './markdown/pictures';
import { LectureRenderer } from './renderer';

/** A renderer for a lecture on a page of the course, with the pictures that go with it. */
export const rendererFor = (course: Course, pictures: Pictures) =>
  new LectureRenderer({
    findPicture: pictureFinderFor(pictures),
    addressOf: (page, keys) => course.address(page, new URLSearchParams(keys)),
  });
