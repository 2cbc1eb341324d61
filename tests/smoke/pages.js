// A minute's use of each page.
import assert from 'node:assert/strict';

const result = (name, value) => `[data-quantity="${name}"][data-value="${value}"]`;
const PANEL = '[role=tabpanel]';

/** Runs in the page. */
function isPainted() {
  return [...document.querySelectorAll('canvas')].some((canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
  );
}

export const PAGES = {
  async explore(user) {
    await user.open('#vx1=10&r1=2&x2=8&y2=3&r2=3&lang=en');
    await user.sees('[aria-label=Derivation]', '100t2−160t+48=0');
    await user.drag('Sphere 2', 0, -72);
    await user.sees('[data-outcome=miss]');
    await user.click('Undo');
    await user.sees('[data-outcome=hit]');
    await user.key('ArrowUp');
    await user.hasLink('y1=');
    await user.enter('Sphere 2 radius', '30');
    await user.sees('[data-outcome=overlap]');
    await user.click('Reset');
    for (const [tab, text] of [
      ['Bounce', '(−2.8, −9.6)'],
      ['Tunnelling', 'Caught with 1 substep'],
      ['Code', 'It returns 0.4'],
      ['When', 'Roots'],
    ]) {
      await user.click(tab);
      await user.sees(PANEL, text);
    }
    assert.ok(await user.evaluate(isPainted), 'The stage is blank.');
  },

  async impact(user) {
    await user.open('#page=impact&m1=0.3&m2=0.2&ux1=3&ux2=-2&e=0.5&lang=en');
    await user.enter('Restitution', '4/5');
    await user.sees(result('v2.x', 3.4));
    await user.drag('Arrow u₁', -60, 0);
    await user.sees(`[data-quantity="v2.x"]:not([data-value="3.4"])`);
    await user.click('Undo');
    await user.click('Next impact');
    await user.click('Sphere 2 meets a wall');
    await user.enter('Restitution', '0.7');
    await user.sees(result('v2.x', -2.38));
    await user.sees('[data-status=solved]', 'will meet again');
    await user.click('Graphs');
    await user.sees(`${PANEL} svg`, '−2.38');
    await user.click('Trials');
    await user.click('Record');
    await user.sees(`${PANEL} table`, '2.38');
    await user.click('Answer');
    await user.click('Examples');
    await user.click('The chase');
    await user.sees('[data-asked][data-range="[0,0.6)"]');
    await user.sees('[aria-current=true]', 'is caught');
    assert.ok(await user.evaluate(isPainted), 'The stage is blank.');
  },

  async table(user) {
    await user.open('#page=table&lang=en');
    await user.sees(PANEL, 'earliest');
    assert.ok(await user.evaluate(isPainted), 'The table is blank.');
    await user.drag('Sphere 1', 0, -20);
    await user.hasLink('x1=');
    await user.click('Undo');
    await user.click('Play');
    await user.sees('[aria-label=Pause]');
    await user.sees('[aria-label=Time]:not([value="0"])');
    await user.click('Pause');
    await user.click('Code');
    await user.click('Python');
    await user.sees(`${PANEL} textarea`, 'def time_of_impact');
    await user.click('Graphs');
    await user.sees(`${PANEL} svg`);
    await user.click('Queue');
  },

  async lessons(user) {
    await user.open('#page=lessons&lang=en');
    await user.click('Start – When do they touch?');
    await user.enter('Sphere 1 x', '4');
    await user.sees('main', 'Goal reached');
    await user.click('Next');
    await user.hasLink('step=2');
    await user.sees('main', 'A quadratic appears');
  },

  async worksheet(user) {
    await user.open('#sheet=1011-0616-1322&lang=en');
    await user.sees('main svg[role=img]');
    await user.click('On screen');
    await user.enter('The coefficient a', '25');
    await user.enter('The coefficient b', '100');
    await user.sees('main', 'The sign of b is wrong');
    await user.click('On paper');
  },
};
