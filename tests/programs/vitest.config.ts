import { defineConfig } from 'vitest/config';
import { traceListing } from '../../app/node/trace-listing.ts';

export default defineConfig({ plugins: [traceListing()], test: { include: ['tests/programs/*.check.ts'] } });
