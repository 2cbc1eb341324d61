import { TABS } from '../../src/scene/view.ts';
import { BounceTab } from '../bounce/BounceTab.tsx';
import { MirrorWarning } from '../bounce/MirrorWarning.tsx';
import { CodeTab } from '../code/CodeTab.tsx';
import { Guard } from '../parts/Guard.tsx';
import { openTab } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';

import { TunnellingTab } from '../tunnelling/TunnellingTab.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { WhenTab } from '../when/WhenTab.tsx';

const PANELS = { when: <WhenTab />, bounce: <BounceTab />, tunnelling: <TunnellingTab />, code: <CodeTab /> };

export function Mathematics() {
  const { shell } = useText();
  const tab = useView('tab');

  return (
    <aside className="mathematics" aria-label={shell.mathematics}>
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
