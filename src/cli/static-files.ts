import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import compression from 'compression';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

/** Answers a request, or calls `next`: with an error, or with nothing to leave the request to another. */
export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

/** For a file whose name holds a hash of its content. The build puts those, and no others, in `assets`. */
const FOR_EVER = 'public, max-age=31536000, immutable';

/** Answers with the files that are in a built game's folder at the time, unless `first` has an answer. */
export function staticFilesIn(folder: string, first: Middleware = (_, __, next) => next()): RequestListener {
  const hashed = join(resolve(folder), 'assets');
  const files = serveStatic(folder, {
    fallthrough: false,
    redirect: false,
    setHeaders: (response, path) => dirname(path) === hashed && response.setHeader('Cache-Control', FOR_EVER),
  });
  // A range counts the bytes of the file itself, so it is sent as it is.
  const compress = compression({
    filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
  }) as unknown as Middleware;

  return (request, response) => {
    const refuse = (error: unknown): void => {
      // A file can go after its headers are chosen, and its absence must not be cached for a year.
      if (!response.headersSent) response.setHeader('Cache-Control', 'no-store');
      finalhandler(request, response, { env: 'production' })(error);
    };
    response.setHeader('Cache-Control', 'no-cache').setHeader('Vary', 'Accept-Encoding');
    try {
      compress(request, response, () =>
        first(request, response, (error) => (error ? refuse(error) : files(request, response, refuse))),
      );
    } catch (error) {
      // Parsing an address such as `http://[` throws.
      refuse(error instanceof TypeError ? { status: 400 } : error);
    }
  };
}
