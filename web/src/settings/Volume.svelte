<script lang="ts">
  import { VOLUME_STEPS } from '../session/preferences.svelte';
  import { percent } from '../text/format';
  import { t } from '../text/messages';

  let { label, volume = $bindable() }: { label: string; volume: number } = $props();
  const id = $props.id();
  const shown = $derived(volume > 0 ? percent(volume) : t('settings-volume-off'));
</script>

<label for={id}>{label}</label>
<div>
  <input
    {id}
    type="range"
    max={VOLUME_STEPS}
    aria-valuetext={shown}
    bind:value={() => Math.round(volume * VOLUME_STEPS), (step) => (volume = step / VOLUME_STEPS)}
  />
  <b aria-hidden="true">{shown}</b>
</div>

<style>
  div {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2.4rem;
    margin: 0;
    padding: 0;
    cursor: pointer;
  }
  b {
    width: 2.6em;
    text-align: right;
  }
</style>
