import { defineConfig } from '@playwright/test';
import { findChromium } from '../../.ci/browsers.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 600 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
  },
});
