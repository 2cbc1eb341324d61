const CHOOSE_ANOTHER = 'Choose another with --port, or use --port 0 for any free one.';

/** Why the server could not listen, and what to do about it. */
export function explainListenError(
  { code, message }: NodeJS.ErrnoException,
  host: string,
  port: string,
  platform: NodeJS.Platform,
): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. ${CHOOSE_ANOTHER}`;
  // Windows has no privileged ports. Its WSAEACCES means an excluded port range or SO_EXCLUSIVEADDRUSE.
  if (code === 'EACCES' && platform === 'win32')
    return `Windows has reserved port ${port}, or another program holds it exclusively. ${CHOOSE_ANOTHER}`;
  if (code === 'EACCES') {
    const advice = Number(port) < 1024 ? 'Choose one above 1023 with --port.' : CHOOSE_ANOTHER;
    return `You are not allowed to use port ${port}. ${advice}`;
  }
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `"${host}" is not an address of this computer. Try --host alone.`;
  return `The server could not start: ${message}`;
}
