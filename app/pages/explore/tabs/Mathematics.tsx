import { createElement, useEffect, useRef } from 'react';
import { TABS } from '../../../../src/explore/display.ts';
import { openTab } from '../../../store/explore/display.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { MathematicsTabs } from '../../common/MathematicsTabs.tsx';
import { panelOf, tabNamed } from './index.ts';

/** Scrolls the panel alone, never the page, to what a lesson or an example is about; else back to its top. */
function useSpotlight() {
  const ref = useRef<HTMLElement>(null);
  const spotlight = useStore((state) => state.selection.spotlight);
  const baseline = useStore((state) => state.explore.baseline);
  useEffect(() => {
    const panel = ref.current?.querySelector('[role=tabpanel]');
    if (!panel) return;
    panel.scrollTop = 0;
    const spot = panel.querySelector(`[data-spot="${spotlight}"]`);
    const graph = panel.querySelector('figure');
    const cover = graph && getComputedStyle(graph).position === 'sticky' ? graph.clientHeight : 0;
    if (spot) panel.scrollTop = spot.getBoundingClientRect().top - panel.getBoundingClientRect().top - cover;
  }, [spotlight, baseline]);
  return ref;
}

export function Mathematics({ className }: { readonly className?: string }) {
  const ref = useSpotlight();
  const { language } = useLocale();
  const tab = useStore((state) => state.explore.display.tab);
  return (
    <MathematicsTabs
      ref={ref}
      className={className}
      names={TABS}
      labelOf={(name) => tabNamed(name).title[language]}
      selected={tab}
      onSelect={openTab}
    >
      {createElement(panelOf(tab))}
    </MathematicsTabs>
  );
}
