import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { writeSheetFile } from '../../src/formats/sheet-file.ts';
import { LOCALES } from '../../src/locales.ts';
import { codeOf, fullClass, fullSheet, sampleText } from '../support/sheets.ts';
import { BOARD, box, button, downloadFrom, expect, fromMenu, HOSTED, open, openCourse, test } from './app.ts';
import { expectNoViolations } from './axe.ts';

const SAMPLE = sampleText('sheet-file-format-2.json');
const problems = (page) => page.locator('.Sheet-exercise');
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const textOf = async (download) => readFileSync(await download.path(), 'utf8');

const drop = (page, files) =>
  page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

async function expectNoWayToKey(page) {
  await expect(button(page, 'Hand in')).toBeVisible();
  await expect(page.locator('nav, aside, a, [role=switch]')).toHaveCount(0);
  await expect(page.getByText(/Show me|answer key|Print|1011-0616|1153-0822/i)).toHaveCount(0);
}

async function printedHeadings(page) {
  await page.emulateMedia({ media: 'print' });
  await page.locator('.Sheet-paper').first().waitFor();
  const headings = await page.locator('.Sheet-paper h2').allTextContents();
  await page.emulateMedia({ media: 'screen' });
  return headings;
}

test('a sheet is made from two pages, done by a pupil from its link, and marked', async ({
  page,
  context,
}) => {
  await open(page, BOARD, HOSTED);
  await fromMenu(page, 'More', 'Add to a sheet');
  await box(page, 'Title').fill('5B');
  await page.getByRole('checkbox', { name: 'The coefficient b' }).check();
  await box(page, 'Your own wording').fill('<b>Two</b> $balls$');
  await button(page, 'Add').dblclick();
  await button(page, 'Impact').click();
  await fromMenu(page, 'More', 'Add to a sheet');
  await button(page, 'Add and open the sheet').click();
  await button(page, 'Move problem 1 down').press('Enter');
  await expect(button(page, 'Move problem 2 down')).toBeFocused();
  await page.reload();
  await expect(problems(page)).toContainText(['collide directly', '<b>Two</b> $balls$']);
  await page.keyboard.press('Control+z');
  await expect(problems(page)).toContainText(['<b>Two</b> $balls$', 'collide directly']);
  expect(await printedHeadings(page)).toEqual(['5B']);
  await button(page, 'Give to pupils').click();
  const link = await box(page, 'Link').inputValue();
  await page.keyboard.press('Escape');

  const pupil = await context.newPage();
  await pupil.goto(link);
  await expectNoWayToKey(pupil);
  expect(await printedHeadings(pupil)).toEqual(['5B']);
  for (const text of ['160', '-160']) {
    await problems(pupil).first().getByRole('textbox').fill(text);
    await pupil.keyboard.press('Enter');
  }
  await pupil.keyboard.type('2/5');
  await button(pupil, 'Hand in').click();
  await expect(pupil.getByText('Type your name first.')).toBeVisible();
  await box(pupil, 'Your name').fill('Zoé');
  await pupil.reload();
  await button(pupil, 'Hand in').click();
  const code = await textOf(await downloadFrom(pupil, 'Download it as a file'));

  await radio(page, 'Results').check();
  await box(page, 'Pupils’ codes').fill(
    `Hello!\n> ${code.replace(/.{30}/g, '$&\n> ')} SC1-Ben-abc ${code} ${codeOf('Cy', [])}`,
  );
  await button(page, 'Add the codes').click();
  for (const news of ['Added 1 pupil. Skipped 1 code', 'ask for it again: Ben (code 2)', 'another sheet: Cy'])
    await expect(page.getByText(news)).toBeVisible();
  await page.reload();
  await expect(page.getByText('1 pupil: “160”. The sign of')).toBeVisible();
  expect(await textOf(await downloadFrom(page, 'Download CSV'))).toContain(
    "\r\nZoé,2,1,4,-160,1,'2/5,1,,0,,0\r\n",
  );
});

test('a generated sheet gives pupils no key, by link, embed or print, and its codes find it', async ({
  page,
}) => {
  await open(page, '#sheet=1011-0616-1322&onscreen=1', HOSTED);
  expect(await printedHeadings(page)).toEqual(['Sphere collisions']);
  await button(page, 'Share').click();
  await page.goto(await box(page, 'Link').inputValue());
  await expectNoWayToKey(page);
  await box(page, 'Your name').fill('Ana');
  await button(page, 'Hand in').click();
  const code = await box(page, 'Your code').inputValue();
  await drop(page, { 'ana.txt': code });
  await expectNoWayToKey(page);

  await open(page, '#sheet=1041-0611-2345', HOSTED);
  await drop(page, { 'ana.txt': code, 'notes.txt': 'Nothing here' });
  await button(page, 'Open that sheet and add them').click();
  await expect(page.getByText('1 pupil has handed in.')).toBeVisible();
  await expect(page).toHaveURL(/1011-0616-1322/);
  await expectNoWayToKey(
    await openCourse(page, `<iframe src="${HOSTED}#sheet=1153-0822-0082&onscreen=1&embed=1"></iframe>`),
  );
});

test('two tabs add to one sheet, from My scenes too', async ({ page, context }) => {
  await open(page, '#page=worksheet', HOSTED);
  await drop(page, { 'sheet.json': SAMPLE });
  await expect(problems(page)).toHaveCount(2);
  const other = await context.newPage();
  await open(other, BOARD, HOSTED);
  await button(other, 'My scenes').click();
  await button(other, 'Save this scene').click();
  await button(other, 'Add Scene 1 to a sheet').click();
  await button(page, 'Remove problem 2').dblclick();
  await button(other, 'Add').click();
  await expect(problems(page)).toContainText(['The coefficient b', 'The time of impact']);
  await expect(problems(page)).toHaveCount(2);
});

test('60 problems go to pupils as a file, and 500 pupils’ results survive a reload', async ({ page }) => {
  const noise = (place) => createHash('sha512').update(String(place)).digest('hex');
  const sheet = {
    ...fullSheet(),
    problems: fullSheet().problems.map((problem, place) => ({ ...problem, wording: noise(place) })),
  };
  await open(page, '#page=worksheet', HOSTED);
  await drop(page, { 'full.json': writeSheetFile({ for: 'teachers', sheet }) });
  await page.getByText('Give to pupils').click();
  await expect(page.getByText('too long for a link')).toBeVisible();
  const file = await textOf(await downloadFrom(page, 'Download the sheet file'));
  await drop(page, { 'class.txt': fullClass(sheet, 501).join('\n') });
  await expect(page.getByText('at most 500 pupils. Left out: Pupil 500.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('500 pupils have handed in.')).toBeVisible({ timeout: 60_000 });

  await drop(page, { 'pupils.json': file });
  await expect(page).toHaveURL(/problems=file/);
  await page.reload();
  await expect(problems(page)).toHaveCount(60);
  await expect(page.locator('nav, [role=alert]')).toHaveCount(0);
});

for (const [language, colorScheme, width] of [
  ['en', 'light', 1366],
  ['fr', 'dark', 360],
]) {
  test.describe(`${language}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale: language, colorScheme, viewport: { width, height: 700 } });

    test('axe finds nothing on her sheets, and nothing is wider than the page', async ({ page }) => {
      const { ownSheets, classResults, handIn, shell } = LOCALES[language].text;
      async function check(where) {
        await expectNoViolations(page, where);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
      }
      await open(page, BOARD, HOSTED);
      await fromMenu(page, shell.more, ownSheets.addToSheet);
      await check('adding');
      await drop(page, { 'sheet.json': SAMPLE });
      await button(page, ownSheets.edit(2)).click();
      await page.getByText(ownSheets.mixIn).click();
      await check('editing');
      await button(page, ownSheets.give).click();
      await check('giving');
      const link = await page.locator('dialog [readonly]').inputValue();
      await drop(page, { 'mail.txt': `${sampleText('hand-ins-version-1.txt')} SC1-Ben-` });
      await page.getByText(classResults.byPupil).waitFor();
      await check('results');
      await page.goto(link);
      await button(page, handIn.skip).first().click();
      await box(page, handIn.name).fill('Ana');
      await button(page, handIn.title).click();
      await check('handing in');
    });
  });
}
