import type { EchoInput } from '../../generated/protocol';

/** The game refuses a larger echo too; checking here saves reading and sending it. */
const LARGEST_BYTES = 1024 * 1024;

export const TOO_LARGE = 'That is over 1 MiB, which is too large to be an echo.';

export function isTooLarge(content: Blob): boolean {
  return content.size > LARGEST_BYTES;
}

/** A file's very bytes, since it is the game that works out their encoding. */
export async function readEcho(file: Blob): Promise<EchoInput> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export function downloadEcho(json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = 'echo_save.json';
  link.click();
  URL.revokeObjectURL(link.href);
}
