<!-- @component A stooped figure in a patched robe, with an icon for a head; one em wide. -->
<script lang="ts">
  import BevelledIcon from '../../BevelledIcon.svelte';
  import type { Tint } from '../../tints';

  const { icon, tint }: { icon: string; tint: Tint } = $props();
  const id = $props.id();
</script>

<div class="robed" data-tint={tint}>
  <svg viewBox="0 0 200 260">
    <linearGradient {id} x2="0.5" y2="1">
      <stop stop-color="color-mix(in srgb, var(--tint) 75%, var(--tint-shade))" />
      <stop offset="0.6" stop-color="var(--tint-shade)" />
      <stop offset="1" stop-color="color-mix(in srgb, var(--tint-shade) 40%, var(--night))" />
    </linearGradient>
    <ellipse cx="100" cy="252" rx="98" ry="8" fill="#0009" stroke="none" />
    <g fill="url(#{id})">
      <path d="M62 78Q30 150 16 250l26-8 18 12 22-9 20 9 22-10 20 10 16-11 24 7Q170 150 138 78Z" />
      <path class="fold" d="M72 170q-10 40-12 80M100 176v72M128 170q12 40 16 80" />
      <path d="M52 92Q18 124 16 168q22 30 58 26l12-38q-24-6-22-44Z" />
      <path d="M148 92q34 32 36 76-22 30-58 26l-12-38q24-6 22-44Z" />
      <path
        d="M100 22Q62 30 62 70 40 82 34 114l20-4 6 16 18-8 22 18 22-18 18 8 6-16 20 4q-6-32-28-44 0-40-38-48Z"
      />
    </g>
    <path class="trim" d="M70 190l11-33M130 190l-11-33M44 104q30 2 56 22 26-20 56-22" />
    <ellipse cx="100" cy="68" rx="30" ry="36" fill="var(--night)" />
    <path class="hand" d="M82 160q12-4 22 4l-3 5 2 5-4 4v5q-12 6-23-1Z" />
    <path class="hand" d="M118 160q-12-4-20 4l3 5-2 5 4 4v5q10 6 21-1Z" />
    <circle class="clasp" cx="100" cy="126" r="6" />
  </svg>
  <div class="head"><BevelledIcon {icon} {tint} /></div>
</div>

<style>
  .robed {
    position: relative;
    height: 1.3em;
  }
  svg {
    display: block;
    stroke: var(--night);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .fold {
    fill: none;
    opacity: 0.5;
  }
  .trim {
    fill: none;
    stroke: var(--gold-deep);
  }
  .hand {
    fill: #d2c39c;
  }
  .clasp {
    fill: var(--gold);
  }
  .head {
    position: absolute;
    top: 4%;
    left: 24%;
    width: 52%;
    aspect-ratio: 1;
  }
</style>
