// The tests that need more than Node and this checkout. Each folder of them has a command of its own.
import { defineConfig } from 'vitest/config';
import { traceListing } from '../app/node/trace-listing.ts';

export default defineConfig({ plugins: [traceListing()], test: { include: ['tests/**/*.check.ts'] } });
