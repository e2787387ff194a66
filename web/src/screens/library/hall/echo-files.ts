/** The game refuses a larger echo too; checking here saves reading and sending it. */
const LARGEST_BYTES = 1024 * 1024;

export const TOO_LARGE = 'That is over 1 MiB, which is too large to be an echo.';

export function isTooLarge(content: Blob): boolean {
  return content.size > LARGEST_BYTES;
}
