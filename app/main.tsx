import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import 'virtual:math-font.css';
import { App } from './shell/App.tsx';
import { followAddressBar } from './store/address-bar.ts';
import { followPreferences } from './store/preferences.ts';
import './styles/index.css';

followPreferences();
followAddressBar();

const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
