/** The game refuses a larger echo too; checking here saves reading and sending it. */
const LARGEST_BYTES = 1024 * 1024;

export function isTooLarge(content: Blob): boolean {
  return content.size > LARGEST_BYTES;
}
