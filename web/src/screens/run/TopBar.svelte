<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { RunView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import PoolDialog from '../../pool/PoolDialog.svelte';
  import { panels } from '../../reference/open-panel.svelte';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { compact } from '../../text/format';
  import { figure, marked, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import type { LibraryPage } from '../library/pages';
  import ActMap from '../map/ActMap.svelte';
  import BuildDialog from './BuildDialog.svelte';
  import ConsumableSlots from './ConsumableSlots.svelte';
  import RelicShelf from './RelicShelf.svelte';
  import RunMenu from './RunMenu.svelte';

  const { run, onlibrary }: { run: RunView; onlibrary: (page: LibraryPage) => void } = $props();
  const { preferences } = useSession();

  let opened: 'map' | 'menu' | 'build' | 'pool' | null = $state(null);
  const close = (): null => (opened = null);
</script>

{#snippet tool(label: string, key: string, onclick: () => void, icon: string, caption?: string)}
  <button
    type="button"
    aria-label={label}
    {onclick}
    {@attach shortcut(key)}
    {@attach tooltip(() => ({ title: label, text: t('run-tool-key', { key: key.toUpperCase() }) }))}
  >
    {#if caption}<b>{caption}</b>{:else}<Icon name={icon} />{/if}
  </button>
{/snippet}

<header data-top-bar>
  <div class="relics" style:--count={run.relics.length}><RelicShelf {run} /></div>
  <p class="place">
    <span class="act">{run.act_name}</span>
    <span>
      {#if run.is_sandbox}<span class="cycle">{t('run-sandbox')} ·</span>{/if}
      {#if run.daily}<span class="cycle">{t('run-daily')} ·</span>{/if}
      {#if run.cycle > 0}<span class="cycle">
          {t('run-cycle', { cycle: figure(run.cycle, compact) })} ·
        </span>{/if}
      {run.floor > 0 ? t('place-floor', { floor: run.floor }) : t('run-gate')}
    </span>
  </p>
  <div class="belt" style:--count={run.stats.consumable_slots}><ConsumableSlots {run} /></div>
  <div class="purse">
    <Spot name={spots.health} text="under">
      <WithTooltip
        tip={{
          title: t('run-health'),
          text: marked('run-health-text', { hp: run.hp, most: run.max_hp }),
        }}
      >
        <Icon name={icons.health} tint="blood" />
        <b>{compact(run.hp)}<small>/{compact(run.max_hp)}</small></b>
        <span class="visually-hidden">{t('run-health-unit')}</span>
      </WithTooltip>
    </Spot>
    <Spot name={spots.gold} text="under">
      <WithTooltip
        tip={{ title: t('run-gold'), text: marked('run-gold-text', { gold: run.gold }) }}
      >
        <Icon name={icons.gold} tint="gold" />
        <b>{compact(run.gold)}</b>
        <span class="visually-hidden">{t('run-gold-unit')}</span>
      </WithTooltip>
    </Spot>
  </div>
  <nav aria-label={t('run-tools')} data-part="tools">
    <span class="roomy">
      {@render tool(t('run-your-build'), '.', () => (opened = 'build'), icons.build)}
      {#if run.dice_change}{@render tool(
          t('run-your-dice'),
          ';',
          () => (opened = 'pool'),
          icons.pool,
        )}{/if}
      {@render tool(t('run-hand-chart'), 'a', () => panels.open('hands'), icons.dice)}
      {@render tool(t('run-combat-log'), 'j', () => panels.open('log'), icons.history)}
    </span>
    {@render tool(t('run-map'), 'm', () => (opened = 'map'), icons.map)}
    {@render tool(
      preferences.pace > 0
        ? t('run-speed', { speed: preferences.speed.current })
        : t('run-speed-instant'),
      'f',
      () => preferences.nextSpeed(),
      icons.speed,
      preferences.pace > 0 ? preferences.speed.current : undefined,
    )}
    {@render tool(t('run-menu'), 'o', () => (opened = 'menu'), icons.menu)}
  </nav>
</header>

{#if opened === 'map'}
  <Modal title={run.act_name} onclose={close} --modal-width="76rem">
    <div class="map"><ActMap {run} /></div>
    {#snippet actions()}<Button key="m" data-start onclick={close}>
        {t('button-close')}
      </Button>{/snippet}
  </Modal>
{:else if opened === 'menu'}
  <RunMenu {run} {onlibrary} onopen={(dialog) => (opened = dialog)} onclose={close} />
{:else if opened === 'build'}
  <BuildDialog {run} onclose={close} />
{:else if opened === 'pool'}
  <PoolDialog {run} onclose={close} />
{/if}

<style>
  header {
    position: relative;
    z-index: 3;
    display: flex;
    gap: 1.1rem;
    align-items: center;
    height: 3.5rem;
    padding: 0 0.8rem;
    border-bottom: 1px solid var(--gold-dim);
    background: linear-gradient(#0b090ef5, #15101bee);
    box-shadow: 0 0.2rem 1rem #000a;
    will-change: transform;
  }

  .relics {
    flex: 1;
    font-size: min(2.5rem, 30rem / var(--count));
  }
  .belt {
    font-size: 2.4rem;
  }

  .place {
    display: grid;
    color: var(--text-dim);
    font-size: 0.95rem;
    line-height: 1.1;
    text-align: right;
    white-space: nowrap;
  }
  .act {
    color: var(--text);
    font: 700 1rem/1.1 var(--display-face);
  }

  .purse {
    display: flex;
    gap: 0.9rem;
    font-size: 1.3rem;
  }
  small {
    color: var(--text-dim);
    font-size: 0.75em;
  }

  nav {
    display: flex;
    gap: 0.25rem;
  }

  .roomy {
    display: contents;
  }

  nav button {
    display: grid;
    place-items: center;
    width: 2.3rem;
    height: 2.3rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    color: var(--gold);
    font-size: 1.2rem;
  }

  nav button:hover {
    background: #f3cf7a22;
  }
  .map {
    height: min(30rem, 100dvh - 14rem);
  }

  /* Two rows of finger-sized controls, which touch; what is drawn in each is a little smaller. */
  @media (orientation: portrait) {
    header {
      --finger: 2.95rem;
      --item-gap: 0;
      --item-scale: 0.9;
      flex-wrap: wrap;
      gap: 0;
      height: auto;
      padding: 0.1rem 0.15rem;
    }
    .purse {
      flex: 1;
      gap: 0.2rem;
      order: -1;
      font-size: 1.05rem;
      line-height: 1.1;
    }
    .purse :global(button) {
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 0;
      min-width: var(--finger);
      height: var(--finger);
    }
    .belt {
      font-size: min(var(--finger), 3 * var(--finger) / var(--count));
    }
    nav {
      gap: 0;
    }
    nav button {
      width: var(--finger);
      height: var(--finger);
      border: 0;
      outline-offset: -0.2rem;
      font-size: 1.5rem;
    }
    .relics {
      flex: 1 0 85%;
      order: 1;
      align-content: center;
      height: var(--finger);
      font-size: min(var(--finger), 8 * var(--finger) / var(--count));
    }
    .place {
      order: 2;
      width: min-content;
      min-width: 2rem;
      font-size: 0.8rem;
      white-space: normal;
      text-align: center;
    }

    .roomy,
    .act,
    .cycle {
      display: none;
    }
    .map {
      height: calc(100dvh - 14rem);
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    header {
      gap: 0.7rem;
      height: 3.1rem;
    }
    .relics {
      font-size: min(2.5rem, 20rem / var(--count));
    }
    nav button {
      width: 2.8rem;
      height: 2.8rem;
    }
    .roomy {
      display: none;
    }
    .map {
      height: calc(100dvh - 10rem);
    }
  }
</style>
