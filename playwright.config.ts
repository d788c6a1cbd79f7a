import { defineConfig } from '@playwright/test';
import { systemChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'test/browser',
  // Software WebGL uses every core.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 640, height: 480 },
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: systemChromium(),
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
    },
  },
});
