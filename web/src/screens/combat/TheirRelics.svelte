<!-- @component The relics that work for The Curse, and whose build it is. -->
<script lang="ts">
  import type { CurseView } from '../../generated/protocol';
  import CardIcon from '../../items/CardIcon.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { t } from '../../text/messages';
  import Panel from '../../ui/Panel.svelte';
  import { cardLine, lines } from './status-text';
  import TooltipGroup from './TooltipGroup.svelte';

  const { curse }: { curse: CurseView } = $props();

  const { form, relic_cards } = $derived(curse.echo);
  const tip = $derived({
    title: t('combat-their-relics'),
    text: lines(form && cardLine(form), ...relic_cards.map(cardLine), ...curse.echo.warnings),
    note: lines(curse.echo.recap, curse.provenance, curse.echo.sleep_note),
  });
</script>

<aside aria-label={t('combat-their-relics')}>
  <Panel>
    <TooltipGroup {tip}>
      <div class="sheet">
        <h2>{t('combat-their-relics')}</h2>
        <ul>
          {#if form}
            <li>
              <Spot name={spots.source({ enemy: 0 }, { kind: 'knack', id: form.id })} text="under">
                <CardIcon card={form} noun="knack" cursed />
              </Spot>
            </li>
          {/if}
          {#each relic_cards as card (card.id)}
            <li>
              <Spot name={spots.source({ enemy: 0 }, { kind: 'relic', id: card.id })} text="under">
                <CardIcon {card} noun="relic" cursed />
              </Spot>
            </li>
          {:else}
            {#if !form}<li class="flavour none">{t('combat-their-relics-none')}</li>{/if}
          {/each}
        </ul>
        {#if curse.phases > 1}<b>
            {t('combat-phase', { phase: curse.phase, phases: curse.phases })}
          </b>{/if}
        <p class="about">{curse.echo.recap}</p>
        <p class="about flavour">{curse.provenance}</p>
        {#each curse.echo.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
      </div>
    </TooltipGroup>
  </Panel>
</aside>

<style>
  aside {
    --panel-padding: 0.9rem;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    align-items: center;
    font-size: calc(0.95rem * var(--text-scale));
    text-align: center;
    text-wrap: balance;
  }
  h2 {
    color: #cfe4ff;
    font-size: 1.1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.12em;
    justify-content: center;
    font-size: 2.3rem;
  }
  .none {
    font-size: 1rem;
  }
  .warning {
    color: var(--harm);
  }

  @media (orientation: portrait) {
    aside {
      --panel-padding: 0 0.5rem;
    }
    .sheet {
      flex-flow: row wrap;
      gap: 0 0.6rem;
      min-height: 2.95rem;
      justify-content: center;
    }
    h2 {
      font-size: 0.9rem;
    }
    ul {
      font-size: 1.9rem;
    }
    .about {
      display: none;
    }
  }
</style>
