import { strToU8, zipSync } from 'fflate';
import { PASS_MARK } from '../../src/embed/scorm/pass-mark.js';

const escape = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const manifest = (id, title) => `<?xml version="1.0" encoding="UTF-8"?>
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
      <file href="index.html"/>
      <file href="licences.txt"/>
    </resource>
  </resources>
</manifest>
`;

/** A SCORM 1.2 package: the single file, set to one lesson. */
export const scormPackage = ({ id, title, html, notices }) =>
  zipSync({
    'imsmanifest.xml': strToU8(manifest(id, title)),
    'index.html': strToU8(html.replace(/name="chalktrace-scorm" content="/, `$&${id}`)),
    'licences.txt': strToU8(notices),
  });
