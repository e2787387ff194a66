<!-- @component The mark of an interference, drawn on a die's edges and clear of its pips. -->
<script lang="ts">
  import type { DieMark } from './looks';

  const { mark }: { mark: DieMark } = $props();

  const OUTLINES: Record<DieMark, string> = {
    lock: 'M-3 40V16H20M62 20H85V44M85 82V105H62M20 101H-3V78',
    chain_lock: 'M-12 26Q40 6 104 14M-12 92Q44 114 104 88',
    steal: 'M-3 16 14-2 102 3V88L85 106-3 101Z',
    hex: 'M49-16 108 18V86L49 120-10 86V18Z',
    crack: 'M50 19 37 38l13 12-18 17 7 16-7 20M50 50l20 5 15-7',
    corrupt:
      'M-3 17 15-2 102 3V34q-5 9-9-4l-8-6v22q-6 9-10-2L72 27H52v9q-5 7-9-2l-2-9H16v20q-6 9-10-2L4 27-3 30Z',
  };
</script>

<svg class={mark} viewBox="0 0 100 100" aria-hidden="true">
  <path class="under" d={OUTLINES[mark]} />
  <path d={OUTLINES[mark]} />
</svg>

<style>
  svg {
    --width: 3;
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
    stroke-width: var(--width);
    stroke-linejoin: round;
  }

  .under {
    stroke: var(--night);
    stroke-width: calc(var(--width) + 3);
  }

  .lock {
    --width: 8;
    stroke: #aab6c9;
  }
  .chain_lock {
    --width: 8;
    stroke: #aab6c9;
    stroke-dasharray: 6 11;
    stroke-linecap: round;
  }
  .steal {
    stroke: var(--text);
    stroke-dasharray: 9 7;
  }
  .hex {
    stroke: var(--hex);
  }
  .crack {
    --width: 0.6;
    stroke: #fff8;
  }
  .corrupt {
    --width: 1.5;
    fill: #6aa82c;
    stroke: #d4ff3d;
  }
</style>
