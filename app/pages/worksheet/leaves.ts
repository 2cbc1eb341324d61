// Printed two-sided, a variant must not start on the back of another. Browsers take `break-before: right` for any new
// page, so the pages are counted here: measured at A4's width, and cut at Letter's height, they hold on both.

/** Letter's 279 mm, less the margins and some slack, in CSS pixels. */
const PAGE_HEIGHT = (245 * 96) / 25.4;

/** Marks the problems that start a page, and the variants that need a blank side after them. */
export function cutIntoLeaves(printed: HTMLElement): void {
  const variants = [...printed.children].slice(0, -1).map((variant) => {
    const room =
      PAGE_HEIGHT - (variant.querySelector('[data-running-head]')?.getBoundingClientRect().height ?? 0);
    const problems = [...variant.querySelectorAll('[data-problem]')];
    let top = variant.querySelector('[data-body]')?.getBoundingClientRect().top ?? 0;
    const starts = problems.filter((problem) => {
      const box = problem.getBoundingClientRect();
      const isPastPage = box.bottom - top > room;
      if (isPastPage) top = box.top;
      return isPastPage;
    });
    return { variant, problems, starts };
  });
  for (const { variant, problems, starts } of variants) {
    for (const problem of problems) problem.toggleAttribute('data-starts-page', starts.includes(problem));
    variant.toggleAttribute('data-ends-on-front', starts.length % 2 === 0);
  }
}
