<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { itemTint } from '../../art/item-tint';
  import type { HeldRelic, RunView } from '../../generated/protocol';
  import { device } from '../../input/device.svelte';
  import { shortcut } from '../../input/shortcut';
  import { cardTip } from '../../items/card-tip';
  import ItemDialog from '../../items/ItemDialog.svelte';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { compact } from '../../text/format';
  import { paragraph, t } from '../../text/messages';
  import ItemIcon from '../../ui/ItemIcon.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { tooltip, type Tip } from '../../ui/tooltip.svelte';
  import { TOOL_KEYS, useTargeting } from '../combat/targeting.svelte';
  import { RelicMoves } from './relic-moves.svelte';

  const { run }: { run: RunView } = $props();
  const targeting = useTargeting();
  const moves = new RelicMoves(useSession());

  /** Given from the left to the relics that can be used, so that each keeps its key while spent. */
  const keys = $derived(TOOL_KEYS.slice(run.knack ? 1 : 0));
  const usable = $derived(run.relics.filter(({ usage }) => usage));

  let opened: number | null = $state(null);

  function relicTip(relic: HeldRelic): Tip {
    const notes = [
      relic.silenced && t('run-silenced'),
      relic.charges > 0 && t('run-charges', { count: relic.charges }),
      relic.uses_left !== null && t('run-uses-left', { count: relic.uses_left }),
      relic.usage && (relic.usage.refusal ?? t('run-ready')),
    ];
    return { ...cardTip(relic, 'relic'), note: paragraph(notes) };
  }

  function labelOf({ name, usage, silenced }: HeldRelic): string {
    const label = usage?.refusal === null ? t('run-use-relic', { name }) : name;
    return silenced ? t('run-relic-silenced', { label }) : label;
  }

  function use({ name, usage }: HeldRelic, slot: number): void {
    opened = null;
    if (usage?.refusal !== null) return;
    targeting.begin({ command: { type: 'use_relic', slot }, name, usage });
  }

  /** A tap opens a dialog first, since a finger cannot hover to read the relic. */
  function press(relic: HeldRelic, slot: number): void {
    if (device.isFinger && relic.usage?.refusal === null) opened = slot;
    else use(relic, slot);
  }
</script>

<ul
  aria-label={t('run-relics', { count: run.relics.length, slots: run.stats.relic_slots })}
  data-spot={spots.relics}
  data-part="relics"
  data-text="under"
>
  {#each run.relics as relic, slot (relic.id)}
    {const ready = $derived(relic.usage?.refusal === null)}
    {const key = $derived(keys[usable.indexOf(relic)])}
    <li
      class={{ dragged: moves.dragged === slot }}
      draggable={moves.areAllowed}
      ondragstart={() => (moves.dragged = slot)}
      ondragend={() => (moves.dragged = null)}
      ondragover={(event) => moves.dragged !== null && event.preventDefault()}
      ondrop={() => moves.drop(slot)}
    >
      <Spot name={spots.source('hero', { kind: 'relic', id: relic.id })} text="under">
        <button
          type="button"
          class={{ ready, off: relic.silenced || relic.uses_left === 0 }}
          aria-label={labelOf(relic)}
          onclick={() => press(relic, slot)}
          onkeydown={(event) => moves.followKey(event, slot)}
          {@attach shortcut(key, t('run-use-relic', { name: relic.name }))}
          {@attach tooltip(() => relicTip(relic), ready ? 'press' : 'tap')}
        >
          <ItemIcon
            icon={relic.icon}
            tint={itemTint(relic)}
            rarity={relic.rarity ?? 'common'}
            badge={relic.level > 1 ? t('run-relic-level', { level: relic.level }) : null}
          />
          {#if relic.charges > 0}<i class="charge">{compact(relic.charges)}</i>{/if}
          {#if ready}<b>
              {t('run-use')}
              {#if key}<KeyCap {key} />{/if}
            </b>{/if}
          {#if relic.silenced}<span class="gag"><Icon name={icons.silence} /></span>{/if}
        </button>
      </Spot>
      {#if opened === slot && relic.usage}
        <ItemDialog
          item={relic}
          usage={relic.usage}
          onuse={() => use(relic, slot)}
          onclose={() => (opened = null)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: var(--item-gap, 0.08em);
    width: fit-content;
  }
  button {
    position: relative;
    cursor: help;
  }
  [draggable='true'] button {
    cursor: grab;
  }
  .dragged {
    opacity: 0.4;
  }
  .charge {
    position: absolute;
    inset: -0.2rem auto auto -0.1rem;
    padding: 0 0.2rem;
    border-radius: 0.5rem;
    background: var(--chips);
    color: var(--night);
    font: 700 0.72rem/1.15 var(--text-face);
  }
  .off > :global(:first-child) {
    opacity: 0.35;
  }
  .gag {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--hex);
    font-size: 0.65em;
  }
  .ready {
    /* The label would hide a badge in the lower corner. */
    --badge-inset: -0.3em -0.25em auto auto;
    border-radius: 0.16em;
    box-shadow: 0 0 0 0.12rem var(--heal);
    cursor: pointer;
  }

  b {
    position: absolute;
    bottom: -0.6rem;
    left: 50%;
    display: flex;
    width: max-content;
    gap: 0.1rem;
    align-items: center;
    padding: 0 0.25rem;
    border-radius: 0.25rem;
    background: var(--heal);
    color: var(--night);
    font-size: 0.72rem;
    line-height: 1.1;
    translate: -50%;
  }

  b :global(kbd) {
    min-width: 0;
    padding: 0 0 0 0.2rem;
    border-width: 0 0 0 1px;
    border-radius: 0;
    line-height: 1.1;
    opacity: 1;
  }
</style>
