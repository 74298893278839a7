import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { root } from '../../scripts/setup.js';
import { build } from './course.js';

/** Launches the unzipped package under scorm-again, with what the platform kept from before. */
export async function launch(page, host, lesson, cmi = {}, zip = `${lesson}.zip`) {
  const files = unzipSync(readFileSync(resolve(build, 'scorm', zip)));
  const [, entry] = strFromU8(files['imsmanifest.xml']).match(/scormtype="sco" href="([^"]+)"/);
  await host(
    `<script src="/scorm12.js"></script>
    <script>API = new Scorm12API({ logLevel: 'NONE' }); API.loadFromJSON(${JSON.stringify({ cmi })})</script>
    <iframe src="/${entry}" style="width:1240px;height:700px"></iframe>`,
    {
      '/scorm12.js': readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.js')),
      [`/${entry}`]: files[entry],
    },
  );
  return page.frameLocator('iframe');
}

export const cmiOf = (page) => page.evaluate('JSON.parse(JSON.stringify(API.cmi))');
