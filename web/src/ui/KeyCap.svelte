<!-- @component The key or gamepad button that works a control; hidden where there is neither. -->
<script lang="ts">
  import { device } from '../input/device.svelte';

  const { key }: { key: string } = $props();
  const cap = $derived(device.capFor(key));
</script>

{#if cap}<kbd aria-hidden="true" class={{ pad: device.isGamepad }}>{cap}</kbd>{/if}

<style>
  kbd {
    display: inline-block;
    min-width: 1.05rem;
    padding: 0 0.25rem;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 0.2rem;
    font: 800 0.72rem/1rem var(--text-face);
    font-variant-numeric: lining-nums;
    letter-spacing: 0;
    text-align: center;
    text-shadow: none;
  }

  .pad {
    border-radius: 0.6rem;
  }

  @media (hover: none) {
    kbd:not(.pad) {
      display: none;
    }
  }
</style>
