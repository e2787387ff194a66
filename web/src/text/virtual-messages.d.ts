/** Written by `plugins/messages.ts`. */
declare module 'virtual:messages' {
  export const english: string;
  /** English comes first. */
  export const shipped: { tag: string; name: string }[];
}
