/** Whether the player wants less motion. Styles ask the same with `[data-motion='reduced']`. */
export function isMotionReduced(): boolean {
  return document.documentElement.dataset.motion === 'reduced';
}

/** Plays a one-off Web Animation, unless it would take no time or the player wants less motion. */
export function animate(
  element: Element,
  keyframes: Keyframe[],
  options: KeyframeAnimationOptions & { duration: number },
): Animation | null {
  if (options.duration <= 0 || isMotionReduced()) return null;
  return element.animate(keyframes, options);
}

/** The factor on every duration where `element` stands: 1 at normal speed, 0 when instant. */
export function paceAt(element: Element): number {
  const pace = Number.parseFloat(getComputedStyle(element).getPropertyValue('--pace'));
  return Number.isNaN(pace) ? 1 : pace;
}
