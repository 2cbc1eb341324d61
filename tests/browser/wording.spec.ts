import { expect, fromMenu, open, test } from './app.ts';

test('Help names every page, and lists the keys of the open one', async ({ page }) => {
  await open(page, '#page=table');
  await fromMenu(page, 'More', 'Help');
  const help = page.getByRole('dialog');
  await expect(help).toContainText(/Explore.*Impact.*Table.*Lessons.*Worksheet.*next or previous impact/);
  await expect(help).not.toContainText('Aim sphere 1');
});

test('Impact has no times, so its timeline names the impact in words', async ({ page }) => {
  await open(page, '#page=impact');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(/^impact/);
});

test('a unit stays on the line of its number', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await open(
    page,
    '#speed1=18&angle1=60&x2=40&y2=-10&speed2=24&angle2=330&angles=bearing&units=km&r1=0&r2=0&duration=any',
  );
  const place = page.locator('dd', { hasText: '21.15' });
  const [number, unit] = [
    await place.getByText('21.15').boundingBox(),
    await place.getByText('km').boundingBox(),
  ];
  expect(unit.y).toBeLessThan(number.y + number.height);
});
