import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from '../../.ci/browsers.js';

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
    // An emulated graphics card takes half of the processor.
    launchOptions: { executablePath: findHeadlessChromium(), args: ['--disable-gpu'] },
  },
});
