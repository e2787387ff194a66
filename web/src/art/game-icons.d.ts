declare module 'virtual:game-icons/*' {
  /** SVG path data on a 512-unit square, by icon name. */
  const paths: Record<string, string | undefined>;
  export default paths;
}
