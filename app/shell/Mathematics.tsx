import { useEffect, useRef } from 'react';
import { TABS } from '../../src/scene/view.ts';
import { BounceTab } from '../bounce/BounceTab.tsx';
import { MirrorWarning } from '../bounce/MirrorWarning.tsx';
import { CodeTab } from '../code/CodeTab.tsx';
import { Guard } from '../parts/Guard.tsx';
import { openTab } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';

import { useStore } from '../store/store.ts';
import { TunnellingTab } from '../tunnelling/TunnellingTab.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { WhenTab } from '../when/WhenTab.tsx';

const PANELS = { when: <WhenTab />, bounce: <BounceTab />, tunnelling: <TunnellingTab />, code: <CodeTab /> };

/** Scrolls the panel alone, never the page, to what a lesson or an example is about; else back to its top. */
function useSpotlight() {
  const ref = useRef<HTMLElement>(null);
  const spotlight = useStore((state) => state.spotlight);
  const baseline = useStore((state) => state.baseline);
  useEffect(() => {
    const panel = ref.current?.querySelector('.tab-panel');
    if (!panel) return;
    panel.scrollTop = 0;
    const spot = panel.querySelector(`[data-spot="${spotlight}"]`);
    const graph = panel.querySelector('.graph');
    const cover = graph && getComputedStyle(graph).position === 'sticky' ? graph.clientHeight : 0;
    if (spot) panel.scrollTop = spot.getBoundingClientRect().top - panel.getBoundingClientRect().top - cover;
  }, [spotlight, baseline]);
  return ref;
}

export function Mathematics() {
  const ref = useSpotlight();
  const { shell } = useText();
  const tab = useView('tab');

  return (
    <aside ref={ref} className="mathematics" aria-label={shell.mathematics}>
      <Tabs
        label={shell.mathematics}
        names={TABS}
        labelOf={(name) => shell.tabs[name]}
        selected={tab}
        onSelect={openTab}
        banner={<MirrorWarning />}
      >
        <Guard>{PANELS[tab]}</Guard>
      </Tabs>
    </aside>
  );
}
