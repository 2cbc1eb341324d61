// The calls of SCORM 1.2. A platform's script may fail in any way, and then the call has simply been refused.

type Call = 'LMSInitialize' | 'LMSFinish' | 'LMSCommit' | 'LMSGetValue' | 'LMSSetValue';
type Api = Record<Call, (...values: string[]) => string | boolean | number | undefined>;

export interface Session {
  get(name: string): string;
  /** Returns whether the platform took and stored them all. */
  save(values: Readonly<Record<string, string>>): boolean;
  finish(): void;
}

function unlessThrown<Value>(run: () => Value): Value | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** In a window or in those around it, passing over any from another site. */
function apiAround(start: Window | null | undefined): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    const api = unlessThrown(() => (frame as Window & { API?: Api }).API);
    if (api) return api;
  }
  return undefined;
}

const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, '0');

/** Undefined when there is no platform, or it will not start. */
export function startSession(): Session | undefined {
  const api = [window, window.opener, window.top?.opener]
    .map((start: Window | null) => apiAround(start))
    .find(Boolean);
  const call = (name: Call, ...values: string[]) => String(unlessThrown(() => api?.[name](...values)) ?? '');
  if (call('LMSInitialize', '') !== 'true') return undefined;
  const start = Date.now();
  return {
    get: (name) => call('LMSGetValue', name),
    save(values) {
      const seconds = Math.max(0, Date.now() - start) / 1000;
      // A tab may close with no last call, so every save says that she may come back.
      call('LMSSetValue', 'cmi.core.exit', 'suspend');
      call(
        'LMSSetValue',
        'cmi.core.session_time',
        [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(':'),
      );
      const answers = Object.entries(values).map(([name, value]) => call('LMSSetValue', name, value));
      return [...answers, call('LMSCommit', '')].every((answer) => answer === 'true');
    },
    finish: () => void call('LMSFinish', ''),
  };
}
