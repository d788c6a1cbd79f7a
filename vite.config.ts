import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST_BROWSERS } from './scripts/browsers.mjs';
import { feedOf, withFeedTag } from './src/cli/feed.ts';

// Constants stay `const`, which lets the engine fold them into the router's inner loops.
const output = { topLevelVar: false };

const FOLDERS = { content: 'assets/content', levels: 'assets/levels' };

/** Under `npm start`, content and levels go to the running game as they are saved, and do not reload the page. */
const liveFolder = {
  name: 'live-folder',
  apply: 'serve',
  configureServer: (server) => void server.middlewares.use(feedOf(FOLDERS)),
  transformIndexHtml: withFeedTag,
};

const installable = VitePWA({
  // src/hud/browser/offline.ts registers the worker, and lets a new one take over only once the game is saved.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Switchback',
    short_name: 'Switchback',
    description: 'An open-pit mine builder: blast benches, cut ramps and haul ore.',
    display: 'standalone',
    theme_color: '#202526',
    background_color: '#202526',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*'],
    // The plugin lists the manifest itself, and a browser that has workers has WOFF2.
    globIgnores: ['*.webmanifest', '**/*.woff'],
    maximumFileSizeToCacheInBytes: 8 << 20,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Either would reach other pages, or another copy of the game, under the same path.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
  },
});

/** What changes at its own pace is fetched on its own, so that an update of the game leaves the engine cached. */
const groups = [
  { name: 'phaser', test: /node_modules[\\/]phaser/ },
  { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
  { name: 'core', test: /src[\\/]core/, tags: ['$initial'] },
];

const inProject = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Phaser is built from its source, which its package does not export, and with the switches that its own build sets. */
const phaser = {
  alias: [
    { find: /^phaser$/, replacement: inProject('scenes/phaser-parts.js') },
    { find: 'phaser-source', replacement: inProject('node_modules/phaser/src') },
  ],
  define: {
    'typeof WEBGL_RENDERER': 'true',
    'typeof CANVAS_RENDERER': 'false',
    'typeof WEBGL_DEBUG': 'false',
    'typeof FEATURE_SOUND': 'false',
  },
};

const web = {
  base: './',
  publicDir: 'assets/icons',
  plugins: [liveFolder, installable],
  resolve: { alias: phaser.alias },
  optimizeDeps: { rolldownOptions: { transform: { define: phaser.define } } },
  server: { watch: { ignored: Object.values(FOLDERS).map((folder) => `**/${folder}/**`) } },
  build: {
    outDir: 'dist/web',
    // Styles are built for the same browsers.
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
    // Kilobytes. The core, with its levels, comes to nearly this size.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      transform: { define: phaser.define },
      output: { ...output, codeSplitting: { groups } },
    },
  },
};

function node(outDir, input) {
  return {
    // Bundled, from its ES module build: its CommonJS one hides its imports.
    ssr: { noExternal: ['jsonc-parser'], resolve: { mainFields: ['module', 'main'] } },
    build: { outDir, target: 'node20', rolldownOptions: { input, output } },
  };
}

// `vite build` makes the game, `--ssr` the CLI and the library, and `--ssr --mode NAME` a script in test.
// The router and the geometry are built on their own (`lib`), so that they share no file with the game.
export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'lib')
    return node('dist/lib', { router: 'src/router/index.ts', geometry: 'src/geometry/index.ts' });
  if (mode === 'bench') return node('.bench', { main: 'test/bench/main.ts' });
  if (mode === 'firefox') return node('test-results/firefox', { play: 'test/firefox/play.ts' });
  return isSsrBuild ? node('dist/node', { cli: 'src/cli/main.ts', core: 'src/core/index.ts' }) : web;
});
