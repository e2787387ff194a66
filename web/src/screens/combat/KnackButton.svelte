<!-- @component The archetype's knack. It is lit while it can be used. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { KnackView, Tint } from '../../generated/protocol';
  import { device } from '../../input/device.svelte';
  import { shortcut } from '../../input/shortcut';
  import { cardTip } from '../../items/card-tip';
  import ItemDialog from '../../items/ItemDialog.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { compact } from '../../text/format';
  import { figure, t } from '../../text/messages';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { TOOL_KEYS, useTargeting } from './targeting.svelte';

  const { knack, tint }: { knack: KnackView; tint: Tint } = $props();
  const targeting = useTargeting();
  const [KEY] = TOOL_KEYS;

  const { name, usage, charges } = $derived(knack);
  const label = $derived(
    charges > 0
      ? t('combat-knack-charged', { name, count: figure(charges, compact) })
      : t('combat-knack', { name }),
  );
  let isAsking = $state(false);

  function use(): void {
    isAsking = false;
    if (usage.refusal) toasts.warn(usage.refusal);
    else targeting.begin({ command: { type: 'use_knack' }, name, usage });
  }

  /** A tap opens a dialog first, since a finger cannot hover to read it. */
  function press(): void {
    if (device.isFinger) isAsking = true;
    else use();
  }
</script>

<Spot name={spots.source('hero', { kind: 'knack', id: knack.id })}>
  <button
    type="button"
    class={{ ready: !usage.refusal }}
    data-part="knack"
    data-tint={tint}
    aria-label={label}
    onclick={press}
    {@attach shortcut(KEY, t('combat-key-use', { name }))}
    {@attach tooltip(() => ({
      ...cardTip(knack, 'knack'),
      note: usage.refusal ?? t('combat-knack-ready'),
    }))}
  >
    <Icon name={knack.icon} tint={usage.refusal ? undefined : tint} />
    <span>{name}</span>
    {#if charges > 0}<b>{compact(charges)}</b>{/if}
    <KeyCap key={KEY} />
  </button>
</Spot>
{#if isAsking}<ItemDialog
    item={knack}
    {usage}
    onuse={use}
    onclose={() => (isAsking = false)}
  />{/if}

<style>
  button {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    padding: 0.15rem 0.6rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: #08050ab3;
    color: var(--text-dim);
    white-space: nowrap;
  }
  .ready {
    border-color: var(--tint-lit);
    box-shadow: 0 0 0.6rem var(--tint);
    color: var(--text);
  }
  button:hover {
    border-color: var(--gold);
  }
  b {
    color: var(--gold);
  }
</style>
