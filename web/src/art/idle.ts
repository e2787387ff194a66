/** Thirty steps a second. Idle motion is slow enough to look the same. */
const STEP_MS = 1000 / 30;

function keepInStep(animation: Animation): void {
  const { effect, startTime, playState } = animation;
  const { iterations, duration, delay = 0 } = effect?.getTiming() ?? {};
  if (iterations !== Infinity || playState !== 'running') return;

  effect?.updateTiming({ easing: `steps(${Math.round(Number(duration) / STEP_MS)})` });
  const start = Number(startTime ?? document.timeline.currentTime);
  animation.startTime = start - ((start + delay) % STEP_MS);
}

/**
 * Has every endless animation move on the same frames, so that the frames between need no drawing
 * and a key is answered sooner. One stays in step if it lasts a whole number of tenths of a second.
 */
export function syncIdleAnimations({ target, pseudoElement }: AnimationEvent): void {
  if (!(target instanceof Element)) return;
  for (const animation of target.getAnimations({ subtree: pseudoElement !== '' }))
    keepInStep(animation);
}
