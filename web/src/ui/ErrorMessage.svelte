<!-- @component Why something was not done. Without a reason, nothing. -->
<script lang="ts">
  const { reason }: { reason: string | null } = $props();
</script>

{#if reason}<p role="alert">{reason}</p>{/if}

<style>
  p {
    padding: 0.6rem 0.9rem;
    border: 1px solid #c9564e;
    background: #3a1016;
    overflow-wrap: anywhere;
  }
</style>
