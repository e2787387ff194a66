<!-- @component What took the player's last HP, with its dice if it was a hand of The Curse's. -->
<script lang="ts">
  import FlatDice from '../art/dice/FlatDice.svelte';
  import type { LastBlow } from '../generated/protocol';
  import { t } from '../text/messages';

  const { blow }: { blow: LastBlow } = $props();
</script>

<div>
  {#if blow.dice.length > 0}<FlatDice faces={blow.dice} label={t('report-last-dice')} />{/if}
  <p>{blow.text}</p>
</div>

<style>
  div {
    --face-size: 1.7rem;
    display: grid;
    gap: 0.3rem;
    justify-items: center;
    overflow-wrap: anywhere;
  }
</style>
