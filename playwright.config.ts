import { defineConfig } from '@playwright/test';
import { systemChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'test/browser',
  // One test draws while the other waits on the game's clock.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 640, height: 480 },
    actionTimeout: 20_000,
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
