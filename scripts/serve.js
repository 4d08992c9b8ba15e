import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import { createServer } from 'vite';
import { ROOT } from './prepare.js';

/** Serves an example's page on this machine, with these files under `starting/`. */
export async function serve(example, files, port) {
  const byPath = new Map(files.map((file) => [`/${encodeURIComponent(basename(file))}`, file]));
  const offer = ({ url }, response, next) =>
    byPath.has(url) ? createReadStream(byPath.get(url)).on('error', next).pipe(response) : next();
  const server = await createServer({
    root: join(ROOT, 'examples', example),
    cacheDir: join(ROOT, 'node_modules', '.vite', example),
    logLevel: 'warn',
    define: {
      'import.meta.env.VITE_STARTING_FILES': JSON.stringify(
        files.map((file) => basename(file)).join('/'),
      ),
    },
    // Vite does not look inside workers, and would reload the page on finding what they import.
    optimizeDeps: { entries: ['*.html', 'worker.ts'] },
    server: { port },
    plugins: [
      {
        name: 'starting-files',
        configureServer: ({ middlewares }) => void middlewares.use('/starting', offer),
      },
    ],
  });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
