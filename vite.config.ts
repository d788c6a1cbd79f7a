import { defineConfig } from 'vite';
import { FEED_TAG, feedOf } from './src/cli/folder.ts';

// Constants stay `const`, which lets the engine fold them into the router's inner loops.
const output = { topLevelVar: false };

const FOLDERS = { content: 'assets/content', levels: 'assets/levels' };

/** Under `npm start`, content and levels go to the running game as they are saved, and do not reload the page. */
const liveFolder = {
  name: 'live-folder',
  apply: 'serve',
  configureServer: (server) => void server.middlewares.use(feedOf(FOLDERS)),
  transformIndexHtml: (html) => html.replace('</head>', `${FEED_TAG}</head>`),
};

const web = {
  base: './',
  plugins: [liveFolder],
  server: { watch: { ignored: Object.values(FOLDERS).map((folder) => `**/${folder}/**`) } },
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 2500, rolldownOptions: { output } },
};

function node(outDir, input) {
  return {
    // Bundled, from its ES module build: its CommonJS one hides its imports.
    ssr: { noExternal: ['jsonc-parser'], resolve: { mainFields: ['module', 'main'] } },
    build: { outDir, target: 'node20', rolldownOptions: { input, output } },
  };
}

// `vite build` makes the game, `--ssr` the CLI and the library, and `--ssr --mode bench` the benchmark.
export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'bench') return node('.bench', { main: 'test/bench/main.ts' });
  return isSsrBuild ? node('dist/node', { cli: 'src/cli/main.ts', core: 'src/core/index.ts' }) : web;
});
