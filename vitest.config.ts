import { defineConfig } from 'vitest/config';

const loader = new URL('scripts/load-typescript.mjs', import.meta.url);
const register = `import { register } from 'node:module'; register(${JSON.stringify(loader)});`;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    tags: [{ name: 'long', description: 'Run by `npm run test:long`, and left out of `npm test`.' }],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
    // Vite's module runner puts a getter in every call between modules, which costs the long games a fifth.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(register)}`],
  },
});
