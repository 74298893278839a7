/** Serves a folder of files. No request can crash the server, or keep a file open. */
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import serveStatic from 'serve-static';

const REASONS: Record<number, string> = {
  400: 'That is not an address.',
  404: 'There is no such page.',
  412: 'The file has changed.',
  416: 'The file has no such range.',
};

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // The other headers describe the file, which is not being sent.
  for (const name of response.getHeaderNames()) {
    if (status !== 416 || name !== 'content-range') response.removeHeader(name);
  }
  response
    .writeHead(status, { 'content-type': 'text/plain; charset=utf-8' })
    .end(REASONS[status] ?? 'The file cannot be read.');
}

export function answerFromFolder(build: string): RequestListener {
  // Files are looked up as they are asked for, and never cached, so a rebuild needs no restart.
  const files = serveStatic(build, {
    fallthrough: false,
    redirect: false,
    extensions: ['html'],
    setHeaders: (response) => response.setHeader('cache-control', 'no-cache'),
  });

  function sendFile(request: IncomingMessage, response: ServerResponse): void {
    files(request, response, (error) => {
      const { url = '', headers } = request;
      const status = error?.status === 403 ? 404 : (error?.status ?? 500);
      const withoutSlash = url.replace(/^((?:\/[\w-]+)+)\/(?=\?|$)/, '$1');
      if (status === 404 && withoutSlash !== url) {
        // Try again without the slash, so that `/chalktrace/` finds `chalktrace.html`.
        request.url = withoutSlash;
      } else if (status === 416 && /^bytes=-0*[1-9]\d*$/.test(headers.range ?? '')) {
        // A range of more last bytes than the file has means the whole file, but the library
        // refuses it.
        delete headers.range;
        response.removeHeader('content-range');
      } else {
        return refuse(response, status);
      }
      sendFile(request, response);
    });
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const [, page, query = ''] = request.url?.match(/^((?:\/[\w-]+)+)(\?.*)?$/) ?? [];
    // A course platform may open a page by posting a form to it.
    if (request.method !== 'HEAD') request.method = 'GET';
    try {
      // Pages find their scripts relative to an address that ends in a slash.
      if (page) response.writeHead(308, { location: `${page}/${query}` }).end();
      else sendFile(request, response);
    } catch {
      refuse(response, 400);
    }
  }

  return (request, response) => {
    // A response queued behind another never hears that its connection closed, so until its turn
    // it must open nothing.
    if (response.socket) answer(request, response);
    else response.once('socket', () => process.nextTick(answer, request, response));
  };
}
