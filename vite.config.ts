import { leanMail } from './app/node/lean-mail.ts';
import { basename } from 'node:path';
import react from '@vitejs/plugin-react';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { mathFont } from './app/node/math-font.ts';
import { offlinePage } from './app/node/offline-page.ts';
import { traceListing } from './app/node/trace-listing.ts';

export default defineConfig({
  plugins: [traceListing(), mathFont(), leanMail(), react(), offlinePage(), viteSingleFile()],
  // A style sheet's name is unique, and says where to look.
  css: { modules: { generateScopedName: (name, file) => `${basename(file).split('.')[0]}-${name}` } },
  build: { modulePreload: false },
  test: {
    // Property tests take a second or two; this only has to catch a hang on a slow machine.
    testTimeout: 60_000,
    // Left to itself, Vitest keeps one of two cores idle.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'src', include: ['tests/**/*.test.ts'], exclude: ['tests/app/**'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/app/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          setupFiles: 'tests/app/setup.ts',
        },
      },
    ],
  },
});
