// Enters a question through the Impact page's controls, by the words that a teacher would look for.
import { readLink } from '../../src/formats/link.ts';
import { boxName } from '../../src/impact/boxes.ts';
import { solveChain } from '../../src/impact/chain.ts';
import { revealImpact } from '../../src/impact/revealed.ts';
import { unitOf } from '../../src/math/units.ts';
import { FACT_RELATIONS } from '../../src/physics/impact/story.ts';
import { LEGS } from '../../src/physics/impact/legs.ts';
import { groupOf, NAME_KEYS, partOf } from '../../src/impact/scene.ts';
import { bodyName, describeAsk, describeReference } from '../../src/impact/wording.ts';
import { LOCALES } from '../../src/locales.ts';
import { NOTHING_HIDDEN } from '../../src/working/hiding.ts';
import { box, button } from './app.ts';

const { en } = LOCALES;
const words = en.text.impact;
const named = (label) =>
  new RegExp(`^${label.replace(/[()]/g, '\\$&').replace(/\s/g, '\\s')}(, or its range)?$`, 'i');

/** Returns how many actions it took: presses, choices from a list, and boxes typed in. */
export async function enterQuestion(page, link) {
  const { scene } = readLink(`#${link}`, 'en').value.view;
  const impacts = solveChain(scene).map((impact) => revealImpact(impact, NOTHING_HIDDEN));
  const [first] = impacts;
  let actions = 0;
  const press = (name) => (actions++, button(page.locator('main'), name).click());
  const pick = (label) => (actions++, button(page.locator(':popover-open'), named(label)).click());
  const fill = async (name, text) => (
    actions++,
    await box(page, name).last().fill(text),
    page.keyboard.press('Enter')
  );
  async function choose(name, label) {
    const list = page.getByRole('combobox', { name, exact: true }).last();
    if ((await list.locator(':checked').textContent()) === label) return;
    actions++;
    await list.selectOption({ label });
  }

  async function enterImpact(impact, previous) {
    const { setup, problem, numbers } = impact;
    if (previous) {
      await press(words.chain.next);
      const [who, other] = numbers.map((number) => bodyName(impact, number, en));
      await pick(
        setup.bursts
          ? words.chain.bursts(who)
          : setup.with === 'partner'
            ? words.chain.partner(who, other)
            : words.chain.onto[setup.with](who),
      );
    }
    const kind = setup.bursts
      ? `burst${problem.pieces === 3 ? 'InThree' : ''}`
      : `${problem.isWall ? 'wall' : 'sphere'}${setup.sticks ? 'Sticks' : ''}`;
    await choose(words.givens.kind, words.givens.kinds[kind]);
    for (const [place, key] of NAME_KEYS.entries())
      if (setup[key]) await fill(words.givens.rename(numbers[place]), setup[key]);
    const givens = Object.entries(setup.givens);
    const isPolar = givens.some(([key]) => ['speed', 'angle'].includes(partOf(key)));
    if (problem.isOblique)
      await choose(words.givens.shape, words.givens.shapes[isPolar ? 'polar' : 'components']);
    const line = givens.filter(([key, { value }]) => ['line', 'wall'].includes(groupOf(key)) && value.sign);
    if (line.length > 0)
      await choose(
        problem.isWall ? words.givens.wallTitle : words.givens.line,
        words.givens.lineWays[partOf(line[0][0])],
      );
    const { legs } = impact.scenario;
    if (
      givens.some(([key]) => ['impulse', 'force', 'lasts'].includes(key)) ||
      scene.units !== 'm' ||
      legs.length > 0
    ) {
      const more = page.locator('details:not([open]) summary', { hasText: words.givens.more });
      if (await more.count()) {
        actions++;
        await more.click();
      }
      await choose(words.givens.units, unitOf('speed', scene.units).symbol);
      for (const id of legs) {
        actions++;
        const verb = { drop: 'falls', rise: 'rises', slide: 'slides' }[LEGS[id].kind];
        await page.getByRole('switch', { name: verb }).nth(LEGS[id].place).check();
      }
    }
    for (const [key, { text }] of givens.filter(([each]) => !['line', 'wall'].includes(groupOf(each)))) {
      const [name, group] = [boxName(impact, key, en), groupOf(key)];
      if (await box(page, name).count()) {
        if ((await box(page, name).inputValue()) !== text) await fill(name, text);
      } else if (partOf(key) === 'speed') {
        // In a straight line, a speed with no direction is a fact.
        await enterFact(
          { quantity: { id: `${group}.speed`, impact: impact.index }, relation: 'is', value: { text } },
          impact.index + 1,
        );
      } else await fill(boxName(impact, key.replace('x', 'speed'), en), `${text}i`.replace(/^0i$/, '0'));
    }
  }

  async function pickQuantity(quantity, count = impacts.length) {
    const label = describeReference(first, { ...quantity, ratio: undefined }, en);
    const shown = count === 1 ? label.replace(/ \(impact 1\)/, '') : label;
    await pick(shown);
    return shown;
  }

  async function enterFact(fact, count?) {
    await press(words.question.addFact);
    if (fact.word) return pick(describeAsk(first, fact, en));
    const label = await pickQuantity(fact.quantity, count);
    const isTyped = !fact.times || fact.value.text !== '1';
    if (!isTyped) await choose(words.question.relation(label), words.question.relations[fact.relation]);
    if (fact.times) await choose(words.question.times(label), describeReference(first, fact.times, en));
    if (isTyped) await fill(words.question.value(label), FACT_RELATIONS[fact.relation] + fact.value.text);
  }

  async function enterAsk(ask) {
    if (!(await page.locator(':popover-open').count())) await press(words.question.addAsk);
    if (ask.word) return pick(words.question.whether(describeAsk(first, ask, en)));
    const label = await pickQuantity(ask.quantity);
    if (!ask.with && !ask.quantity.ratio) return;
    actions += 3;
    await page.keyboard.press('Escape');
    await button(page, words.question.vary(label)).last().click();
    const forms = page.getByRole('group', {
      name: words.question.forms[ask.with?.operation ?? 'plain'],
      exact: true,
    });
    await button(forms, named(describeReference(first, ask.with?.quantity ?? ask.quantity, en))).click();
  }

  await press(words.givens.clear);
  for (const [place, impact] of impacts.entries()) await enterImpact(impact, impacts[place - 1]);
  for (const fact of scene.facts) await enterFact(fact);
  // A quantity that is wanted in two forms is ticked again once the first has its form.
  const isPlain = (ask) => !ask.with && !ask.quantity?.ratio;
  const [plain, others] = [scene.find.filter(isPlain), scene.find.filter((ask) => !isPlain(ask))];
  for (const ask of [...others, ...plain]) await enterAsk(ask);
  return actions;
}
