import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { store } from '../../app/store/store.ts';

// What jsdom lacks. Layout, the canvas and dialogs are tested in a real browser.
for (const observer of ['ResizeObserver', 'IntersectionObserver'])
  vi.stubGlobal(
    observer,
    class {
      observe() {}
      disconnect() {}
    },
  );
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {}, removeEventListener() {} }));
vi.stubGlobal('scrollTo', () => {});
vi.stubGlobal('CSS', { escape: (text) => text });
Object.defineProperty(document, 'fonts', { value: { load() {} } });
Element.prototype.scrollIntoView = () => {};
Object.defineProperty(Element.prototype, 'style', { get: () => ({}) });
const computedStyle = window.getComputedStyle;
// It throws on MathML elements.
window.getComputedStyle = (element) =>
  computedStyle(element instanceof HTMLElement ? element : document.body);

beforeEach(() => {
  store.setState(store.getInitialState());
  localStorage.clear();
});
afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});
