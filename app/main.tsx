// First, so that each component's own styles come after the reset.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './base.css';
import 'virtual:math-font.css';
import { App } from './shell/App.tsx';
import { followAddressBar } from './store/address-bar.ts';
import { migrateClasses } from './store/classes.ts';
import { followKept } from './store/kept.ts';
import { followLessons } from './store/lessons.ts';
import { followSheetHistory } from './store/own-sheets.ts';
import { openPackagedSheet } from './store/platform.ts';
import { followPreferences } from './store/preferences.ts';

followPreferences();
followKept();
migrateClasses();
followSheetHistory();
if (!openPackagedSheet()) followAddressBar();
followLessons();

const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
