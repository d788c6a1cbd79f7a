import { defineConfig } from 'vite';

// `vite build` makes the game; `vite build --ssr` makes the CLI and the library.
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        // Bundled, from its ES module build: its CommonJS one hides its imports.
        ssr: { noExternal: ['jsonc-parser'], resolve: { mainFields: ['module', 'main'] } },
        build: {
          outDir: 'dist/node',
          target: 'node20',
          rolldownOptions: { input: { cli: 'src/cli/main.ts', core: 'src/core/index.ts' } },
        },
      }
    : {
        base: './',
        publicDir: false,
        build: { outDir: 'dist/web', chunkSizeWarningLimit: 2500 },
      },
);
