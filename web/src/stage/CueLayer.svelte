<!-- @component Draws the stage's cues, over the whole page so that nothing clips them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { animate, isMotionReduced } from '../art/motion';
  import CueText from './CueText.svelte';
  import { SpriteCanvas } from './effects/sprite-canvas';
  import { elementAt, shotOf } from './places';
  import { CUE_MS, type Cue, type Stage } from './stage.svelte';

  const { stage }: { stage: Stage } = $props();
  const performed = new WeakSet<Cue>();

  function perform(cues: Cue[], sprites: SpriteCanvas): void {
    if (isMotionReduced()) return;
    // Every spot is measured before anything moves, which lays the page out only once.
    for (const [cue, shot] of cues.map((cue) => [cue, shotOf(cue)] as const)) {
      if (!shot) continue;
      if (cue.effect) sprites.play(cue.effect(shot), stage.pace());
      const mover = elementAt(cue.spot)?.firstElementChild;
      if (!cue.move || !mover) continue;
      const { keyframes, duration } = cue.move(shot);
      animate(mover, keyframes, { duration: duration * stage.pace() });
    }
  }

  function playCues(canvas: HTMLCanvasElement): () => void {
    const sprites = new SpriteCanvas(canvas);
    $effect(() => {
      const fresh = stage.cues.filter((cue) => !performed.has(cue));
      for (const cue of fresh) performed.add(cue);
      untrack(() => perform(fresh, sprites));
    });
    return () => sprites.stop();
  }
</script>

<div data-cues aria-hidden="true" style:--time="{CUE_MS * stage.cuePace}ms">
  <canvas hidden {@attach playCues}></canvas>
  {#each stage.cues.filter(({ text }) => text) as cue (cue)}<CueText {cue} />{/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 5;
    contain: strict;
    pointer-events: none;
  }

  canvas {
    position: absolute;
  }
</style>
