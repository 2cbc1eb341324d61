import usual from './playwright.config.ts';

process.env.RANDOM_ACTIONS ??= '20000';

export default { ...usual, testMatch: 'random-user.spec.ts', timeout: 0, workers: 4 };
