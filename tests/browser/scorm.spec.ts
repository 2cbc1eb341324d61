// The downloaded package, run by scorm-again: a SCORM 1.2 runtime that checks every call against the standard.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { strFromU8, unzipSync } from 'fflate';
import { box, button, downloadFrom, expect, HOSTED, open, test, type } from './app.ts';

const RUNTIME = readFileSync(createRequire(import.meta.url).resolve('scorm-again/scorm12/min'), 'utf8');
const LMS = 'https://platform.example/';
const TITLE = 'Year 13 <b>"A&B"</b>';
const settingsOf = (keys) => Object.fromEntries(new URLSearchParams(`page=impact&${keys}`));
const EXAM = [
  {
    settings: settingsOf('m1=m&m2=3m&ux1=4u&ux2=0&e=e&fact1=turns1&find=e'),
    asks: ['show:v1.speed', 'v2.speed', 'e'],
  },
  { settings: settingsOf('m1=6m&m2=4m&ux1=3u&ux2=0&e=1/6'), asks: ['v2.speed', 'energy.lost/energy.before'] },
];
const SPEED = 'The speed of sphere 2 after the impact, in terms of e and u';
const RANGE = 'The range of values of e';

async function packageOf(page, problems) {
  await open(page, '#page=worksheet', HOSTED);
  const file = {
    app: 'sphere-collision',
    format: 3,
    for: 'teachers',
    sheet: { id: 'exam', title: TITLE, problems },
  };
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({
      name: 'a.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await button(page, 'Give to pupils').click();
  const download = await downloadFrom(page, 'Download a SCORM package');
  const files = unzipSync(readFileSync(await download.path()));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** One pupil's record on a platform. Only what is committed reaches it. */
function makePlatform(files, core = { student_id: '17', student_name: 'Okafor, Ada' }) {
  const platform = { record: { core }, errors: [], launch };
  async function launch(context) {
    const page = await context.newPage();
    await page.exposeFunction('tell', (kind, value) => {
      if (kind === 'error') platform.errors.push(value);
      else
        platform.record = {
          suspend_data: value.suspend_data,
          core: {
            ...core,
            lesson_status: value.core.lesson_status,
            score: value.core.score,
            entry: value.core.exit === 'suspend' ? 'resume' : '',
          },
        };
    });
    const player = `<script>${RUNTIME}</script><script>
      const runtime = new Scorm12API({ logLevel: 5 });
      runtime.loadFromJSON(${JSON.stringify({ cmi: platform.record })});
      window.calls = [];
      window.API = Object.fromEntries(['Initialize', 'Finish', 'GetValue', 'SetValue', 'Commit'].map((name) => ['LMS' + name, (...values) => {
        calls.push(name);
        if (window.refuses === name) return 'false';
        const answer = runtime['LMS' + name](...values);
        if (runtime.LMSGetLastError() !== '0' || values.some((value) => typeof value !== 'string' || value.length > 4096)) tell('error', name + values);
        if (name === 'Commit') tell('record', JSON.parse(JSON.stringify(runtime.cmi)));
        return answer;
      }]));
    </script><iframe name="sco" src="package/index.html" width="1000" height="600"></iframe>`;
    await page.route(`${LMS}**`, (route) =>
      route.fulfill({
        contentType: 'text/html; charset=utf-8',
        body: files[route.request().url().split('package/')[1]] ?? player,
      }),
    );
    await page.goto(LMS);
    return [page.frameLocator('iframe'), page];
  }
  return platform;
}

const scoreOn = (platform) =>
  expect.poll(() => [platform.record.core.score?.raw, platform.record.core.lesson_status]);

test('a package takes a pupil’s mark to the platform, and brings her work back', async ({
  page,
  context,
  browser,
}) => {
  const files = await packageOf(page, EXAM);
  const platform = makePlatform(files);

  await test.step('its manifest launches the one page', async () => {
    const manifest = await page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, 'text/xml');
      const resource = xml.querySelector(
        `resource[identifier=${xml.querySelector('item').getAttribute('identifierref')}]`,
      );
      return [
        ...['schemaversion', 'item > title'].map((name) => xml.querySelector(name).textContent),
        resource.getAttribute('href'),
        resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
      ];
    }, files['imsmanifest.xml']);
    expect([Object.keys(files), manifest]).toEqual([
      ['imsmanifest.xml', 'index.html'],
      ['1.2', TITLE, 'index.html', 'sco'],
    ]);
  });

  await test.step('a first visit, in a tab that is then closed', async () => {
    const [sheet, tab] = await platform.launch(context);
    await expect(sheet.getByText('Ada Okafor')).toBeVisible();
    await expect(box(sheet, 'Your name')).toHaveCount(0);
    await scoreOn(platform).toEqual(['', 'incomplete']);
    await type(sheet, SPEED, '(1+e)u');
    await scoreOn(platform).toEqual(['25', 'incomplete']);
    const { suspend_data: before } = platform.record;
    await type(sheet, RANGE, 'e >= 1/3');
    await expect.poll(() => platform.record.suspend_data).not.toBe(before);
    await tab.close();
  });

  await test.step('a return on another computer, where the platform refuses a write', async () => {
    const elsewhere = await browser.newContext();
    const [sheet, tab] = await platform.launch(elsewhere);
    await expect(box(sheet, RANGE)).toHaveValue('e >= 1/3');
    await expect(sheet.getByText('the lower end itself is not possible')).toBeVisible();
    await tab.evaluate(() => (window.refuses = 'Commit'));
    await type(sheet, RANGE, '1/3 < e <= 1');
    await expect(sheet.getByRole('alert')).toContainText('has not taken your latest work');
    await button(sheet, 'Hand in a code').click();
    await expect(box(sheet, 'Your code')).toHaveValue(/^SC2-Adaokafor-/);
    await tab.close();
    await scoreOn(platform).toEqual(['25', 'incomplete']);

    const [classmate] = await makePlatform(files, { student_id: '18', student_name: 'Li, Ming' }).launch(
      elsewhere,
    );
    await expect(classmate.getByText('0 of 4 right')).toBeVisible();

    const [again, last] = await platform.launch(elsewhere);
    await scoreOn(platform).toEqual(['50', 'incomplete']);
    await box(again, 'The speed of sphere 2 after the impact').fill('21u/10');
    await button(again, 'Hand in').dblclick();
    await scoreOn(platform).toEqual(['75', 'completed']);
    await last.evaluate(() => document.querySelector('iframe').setAttribute('src', 'about:blank'));
    await expect
      .poll(() => last.evaluate(() => [calls[0], calls.indexOf('Finish') - calls.length]))
      .toEqual(['Initialize', -1]);
    await elsewhere.close();
  });
  await test.step('work that the platform cut short does not take her mark with it', async () => {
    platform.record.suspend_data = platform.record.suspend_data.slice(0, 40);
    const [sheet] = await platform.launch(context);
    await expect(sheet.getByRole('alert')).toContainText('Your earlier mark stands');
    await scoreOn(platform).toEqual(['75', 'completed']);
  });
  expect(platform.errors).toEqual([]);

  await test.step('with no platform, she is told, and hands in a code', async () => {
    await page.route(`${LMS}**`, (route) =>
      route.fulfill({ contentType: 'text/html; charset=utf-8', body: files['index.html'] }),
    );
    await page.goto(LMS);
    await expect(page.getByText('No school platform has answered')).toBeVisible();
    await type(page, 'Your name', 'Ada');
    await expect(box(page, 'Your code')).toHaveValue(/^SC2-Ada-/);
  });
});

test('a package of sixty problems keeps an answer to each', async ({ page, context }) => {
  const problems = Array.from({ length: 60 }, (_, place) => ({
    settings: settingsOf(`with=wall&ux1=${2 * place + 2}&e=0.5`),
    asks: ['v1'],
  }));
  const platform = makePlatform(await packageOf(page, problems));
  const [, tab] = await platform.launch(context);
  await tab.frame('sco').locator('input').first().waitFor();
  await tab.frame('sco').evaluate(async () => {
    for (const [place, input] of [...document.querySelectorAll('input')].entries()) {
      Reflect.set(
        HTMLInputElement.prototype,
        'value',
        `${place + 1} m/s to the ${place % 4 ? 'left' : 'right'}`,
        input,
      );
      input.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
    }
  });
  await button(tab.frameLocator('iframe'), 'Hand in').click();
  await scoreOn(platform).toEqual(['75', 'completed']);
  const [sheet] = await platform.launch(context);
  await expect(sheet.getByText('45 of 60 right')).toBeVisible();
  await expect(sheet.locator('input').last()).toHaveValue('57 m/s to the right');
  expect(platform.errors).toEqual([]);
});
