import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { TABS, type Tab as TabName } from '../../src/scene/view.ts';
import { BounceTab } from '../bounce/BounceTab.tsx';
import { MirrorWarning } from '../bounce/MirrorWarning.tsx';
import { CodeTab } from '../code/CodeTab.tsx';
import { Guard } from '../parts/Guard.tsx';
import { openTab } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';
import { TunnellingTab } from '../tunnelling/TunnellingTab.tsx';
import { WhenTab } from '../when/WhenTab.tsx';

const PANELS = { when: <WhenTab />, bounce: <BounceTab />, tunnelling: <TunnellingTab />, code: <CodeTab /> };

export function Mathematics() {
  const { shell } = useText();
  return (
    <aside className="mathematics" aria-label={shell.mathematics}>
      <Tabs
        className="tabs"
        selectedKey={useView('tab')}
        onSelectionChange={(tab) => openTab(tab as TabName)}
      >
        <TabList className="tab-list" aria-label={shell.mathematics}>
          {TABS.map((tab) => (
            <Tab key={tab} id={tab}>
              {shell.tabs[tab]}
            </Tab>
          ))}
        </TabList>
        <MirrorWarning />
        {TABS.map((tab) => (
          <TabPanel key={tab} id={tab} className="tab-panel">
            <Guard>{PANELS[tab]}</Guard>
          </TabPanel>
        ))}
      </Tabs>
    </aside>
  );
}
