/** The slides of a lecture or an editorial, on a page of the course. */
import type { Scene } from '../../stage/scene';
import type { Course } from '../course/course.svelte';
import { stagedProgramsOf } from '../editorial/stage/view-data';
import { withFailures, type Editorial } from '../editorial/text/editorial';
import { fileReaderFor, readEditorial } from '../editorial/text/read';
import { pictureFinderFor, type Pictures } from '../markdown/pictures';
import type { DocumentSource } from '../markdown/source';
import { editorialLecture, slideContextOf } from './editorial-slides';
import { LectureRenderer } from './renderer';

export const rendererFor = (course: Course, pictures: Pictures, editorial?: Editorial) =>
  new LectureRenderer({
    findPicture: pictureFinderFor(pictures),
    addressOf: (page, keys) => course.address(page, new URLSearchParams(keys)),
    ...(editorial && slideContextOf(editorial)),
  });

/** The scene knows where the editorial's mistakes fail, which its text does not say. */
export function editorialSlides(course: Course, source: DocumentSource, scene: Scene) {
  const read = readEditorial(source.markdown, fileReaderFor(source.files), scene.title);
  const failures = stagedProgramsOf(scene).map(({ name, failure }) => [name, failure]);
  const editorial = withFailures(read, Object.fromEntries(failures));
  return rendererFor(course, source.pictures, editorial).render(
    editorialLecture(editorial, scene.id),
  );
}
