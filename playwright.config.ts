import { defineConfig } from '@playwright/test';
import { systemChromium } from './scripts/chromium.mjs';

const TOUCH = /touch|finger/;

export default defineConfig({
  testDir: 'test/browser',
  // One test draws while the other waits on the game's clock.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // A page that is loaded again starts in half the time, but one with a touch screen cannot follow one without.
  projects: [
    { name: 'desktop', grepInvert: TOUCH },
    { name: 'phone', grep: TOUCH },
  ],
  use: {
    reuseContext: true,
    viewport: { width: 640, height: 480 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // A worker would copy the whole game into its cache for every test.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: systemChromium(),
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        // Only WebGL needs the emulated GPU. The page and the atlas are drawn sooner without it.
        '--disable-gpu-compositing',
        '--disable-accelerated-2d-canvas',
        '--disable-quic',
      ],
    },
  },
});
