<!-- @component Fades the positioned parent in whenever `scene` changes. It never blocks input. -->
<script lang="ts">
  const { scene = '' }: { scene?: string } = $props();
</script>

{#key scene}<div></div>{/key}

<style>
  div {
    position: absolute;
    inset: 0;
    background: var(--night);
    visibility: hidden;
    pointer-events: none;
    animation: lift calc(0.4s * var(--pace, 1)) ease-out;
  }

  @keyframes lift {
    from {
      visibility: visible;
      opacity: 0.9;
    }
    to {
      visibility: visible;
      opacity: 0;
    }
  }
</style>
