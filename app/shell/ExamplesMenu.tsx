import { ChevronDown } from 'lucide-react';
import { Header, Menu, MenuItem, MenuSection, MenuTrigger, Popover, Pressable } from 'react-aria-components';
import { EXAMPLES, type ExampleName } from '../../src/scene/examples.ts';
import { TABS } from '../../src/scene/view.ts';
import { openExample } from '../store/navigation.ts';
import { useText } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';

const NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function ExamplesMenu() {
  const { shell, examples } = useText();
  return (
    <MenuTrigger>
      <Pressable>
        <Button icon={ChevronDown} className="forward">
          {shell.examples}
        </Button>
      </Pressable>
      <Popover className="popover">
        <Menu className="examples" onAction={(name) => openExample(name as ExampleName)}>
          {TABS.map((tab) => (
            <MenuSection key={tab}>
              <Header className="caption">{shell.tabs[tab]}</Header>
              {NAMES.filter((name) => EXAMPLES[name].view.tab === tab).map((name) => (
                <MenuItem key={name} id={name}>
                  {examples[name]}
                </MenuItem>
              ))}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
