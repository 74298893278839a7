import type { Scene } from '../../../stage/scene';
import type { EditorialProgram } from '../text/editorial';

/** What an editorial's view and its bar must know of it. */
export interface EditorialViewData {
  scenes: Record<EditorialProgram['kind'], Omit<Scene, 'id'>>;
  /** The programs that go on stage. */
  programs: EditorialProgram[];
}

export const stagedProgramsOf = ({ viewData }: Scene) => (viewData as EditorialViewData).programs;
