// Printed two-sided, a variant must not start on the back of another. Browsers take `break-before: right` for any new
// page, so the pages are counted here: measured at A4's width, and cut at Letter's height, they hold on both.

/** Letter's 279 mm, less the margins and some slack, in CSS pixels. */
const PAGE_HEIGHT = (245 * 96) / 25.4;

/** On a variant's last page, a problem gains no more room than this. */
const MOST_GAIN = (40 * 96) / 25.4;

interface Leaf {
  readonly top: number;
  readonly problems: { readonly element: HTMLElement; readonly box: DOMRect }[];
}

function measureLeaves(variant: Element): { leaves: Leaf[]; room: number } {
  const room =
    PAGE_HEIGHT - (variant.querySelector('[data-running-head]')?.getBoundingClientRect().height ?? 0);
  const leaves: Leaf[] = [
    { top: variant.querySelector('[data-body]')?.getBoundingClientRect().top ?? 0, problems: [] },
  ];
  for (const element of variant.querySelectorAll<HTMLElement>('[data-problem]')) {
    const box = element.getBoundingClientRect();
    if (box.bottom - (leaves.at(-1)?.top ?? 0) > room) leaves.push({ top: box.top, problems: [] });
    leaves.at(-1)?.problems.push({ element, box });
  }
  return { leaves, room };
}

/**
 * Puts as many problems on each page as fit, and shares what is left of it among them, as room for working. Marks
 * the variants that need a blank side after them.
 */
export function cutIntoLeaves(printed: HTMLElement): void {
  const all = [...printed.querySelectorAll<HTMLElement>('[data-problem]')];
  // Once printing has begun, the browser has counted its pages, and would drop any that a new cut added.
  if (matchMedia('print').matches && all.every(({ style }) => style.minHeight)) return;
  for (const problem of all) problem.style.minHeight = '';
  const variants = [...printed.children].map((variant) => ({ variant, ...measureLeaves(variant) }));
  for (const { variant, leaves, room } of variants) {
    for (const [page, { top, problems }] of leaves.entries()) {
      const spare = Math.max(0, top + room - (problems.at(-1)?.box.bottom ?? 0)) / problems.length;
      for (const [place, { element, box }] of problems.entries()) {
        element.toggleAttribute('data-starts-page', page > 0 && place === 0);
        element.style.minHeight = `${box.height + (page < leaves.length - 1 ? spare : Math.min(spare, MOST_GAIN))}px`;
      }
    }
    variant.toggleAttribute(
      'data-ends-on-front',
      leaves.length % 2 === 1 && variant !== printed.lastElementChild,
    );
  }
}
