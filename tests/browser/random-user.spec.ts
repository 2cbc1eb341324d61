// RANDOM_ACTIONS and RANDOM_SEED choose another run.
import { writeFile } from 'node:fs/promises';
import { seededRandom } from '../../src/math/random.ts';
import { BOARD, nextFrames, open, test } from './app.ts';
import { actionsOn } from './random/actions.ts';
import { expectNothingLost, expectViewsToAgree, observe } from './random/checks.ts';
import { expectPupilsWorkKept } from './random/pupils-work.ts';

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 250);
/** The test runner slows down with every step that it records, so a long run is many visits. */
const LONGEST_VISIT = 125;
const SEED = process.env.RANDOM_SEED ?? '1';

test.use({ hasTouch: true });

async function useAtRandom(page, seed, actionCount) {
  const random = seededRandom(seed);
  await open(page, BOARD);
  const actions = await actionsOn(page, random);
  let before = await page.evaluate(observe);
  for (let count = 1; count <= actionCount; count++) {
    const action = random.pick(actions);
    await action();
    await nextFrames(page);
    const seen = await page.evaluate(observe);
    try {
      expectViewsToAgree(seen);
      expectNothingLost(before, seen, action.name === 'reload');
      expectPupilsWorkKept(before, seen);
    } catch (cause) {
      // A fault that depends on timing may not come again.
      await writeFile(test.info().outputPath('seen.json'), JSON.stringify({ before, seen }));
      throw new Error(`After action ${count} (${action.name}), from ${before.hash} to ${seen.hash}`, {
        cause,
      });
    }
    before = seen;
  }
}

for (let done = 0; done < ACTIONS; done += LONGEST_VISIT) {
  const [seed, count] = [`${SEED}/${done}`, Math.min(LONGEST_VISIT, ACTIONS - done)];
  test(`a random user breaks nothing in ${count} actions (seed ${seed})`, ({ page }) =>
    useAtRandom(page, seed, count));
}
