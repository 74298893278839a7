import { escape } from 'html-escaper';
import { strToU8, zipSync } from 'fflate';
import { withSetting } from './snippets.ts';

export const PASS_MARK = 70;

const manifest = (
  id: string,
  title: string,
  files: string[],
) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="chalktrace-${id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escape(title)}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>${escape(title)}</title>
        <adlcp:masteryscore>${PASS_MARK}</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((name) => `<file href="${name}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;

interface PackageContents {
  /** The id of a lesson, or `homework`. */
  id: string;
  title: string;
  html: string;
  /** The licence notices. They may be left out, as the script holds them too. */
  notices?: string;
}

/** A SCORM 1.2 package: the single file, set to one lesson or one assignment. */
export function scormPackage({ id, title, html, notices }: PackageContents) {
  const files = {
    'index.html': withSetting(html, 'scorm', id),
    ...(notices && { 'licences.txt': notices }),
  };
  // XML cannot hold control characters, even escaped.
  const allFiles = {
    'imsmanifest.xml': manifest(id, title.replace(/\p{Cc}/gu, ' '), Object.keys(files)),
    ...files,
  };
  return zipSync(
    Object.fromEntries(Object.entries(allFiles).map(([name, text]) => [name, strToU8(text)])),
  );
}
