// Text as letters, digits, "+" and "/", which mail and chat leave alone, with a checksum that shows any damage.

/** 32-bit FNV-1a. Issued links and codes depend on it. */
function checksum(text: string): number {
  const step = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return new TextEncoder().encode(text).reduce(step, 0x811c9dc5);
}

const FINGERPRINT_LENGTH = 6;

export const fingerprint = (text: string): string =>
  checksum(text).toString(36).padStart(FINGERPRINT_LENGTH, '0').slice(-FINGERPRINT_LENGTH);

export function pack(text: string): string {
  const bytes = new TextEncoder().encode(fingerprint(text) + text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(/=+$/, '');
}

/** Null when it is damaged. */
export function unpack(packed: string): string | null {
  try {
    const whole = new TextDecoder().decode(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)));
    const text = whole.slice(FINGERPRINT_LENGTH);
    return whole.startsWith(fingerprint(text)) ? text : null;
  } catch {
    return null;
  }
}
