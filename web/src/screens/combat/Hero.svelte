<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Figure from '../../art/Figure.svelte';
  import { icons } from '../../art/icons';
  import { itemTint } from '../../art/item-tint';
  import type { AfflictionView, CombatView, RunView } from '../../generated/protocol';
  import { cardTip } from '../../items/card-tip';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { compact, signed } from '../../text/format';
  import { figure, marked, t } from '../../text/messages';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import { termTip } from '../../ui/codex-lookup';
  import HealthBar from '../../ui/HealthBar.svelte';
  import type { Tip } from '../../ui/tooltip.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import Badge from './Badge.svelte';
  import Bust from './Bust.svelte';
  import { forecastOf } from './forecast';
  import type { Plan } from './plan.svelte';
  import {
    afflictionLine,
    afflictionTitle,
    cardLine,
    healthLine,
    lines,
    statusLines,
  } from './status-text';
  import Statuses from './Statuses.svelte';
  import TooltipGroup from './TooltipGroup.svelte';

  const { combat, run, plan }: { combat: CombatView; run: RunView; plan: Plan } = $props();
  const session = useSession();
  const portrait = new MediaQuery('orientation: portrait');

  const spot = spots.fighter('hero');
  const { name, icon, tint, text } = $derived(run.archetype);
  const played = $derived(plan.offer && plan.played(plan.offer));

  const afflictions = $derived(
    combat.interference.flatMap((affliction) => {
      const alike = combat.interference.filter((other) => isAlike(other, affliction));
      return alike[0] === affliction ? { affliction, count: alike.length } : [];
    }),
  );

  function isAlike(one: AfflictionView, other: AfflictionView): boolean {
    return one.kind === other.kind && one.turns === other.turns && one.subject === other.subject;
  }

  function afflictionTip(affliction: AfflictionView): Tip {
    const { text, turns } = affliction;
    return { title: afflictionTitle(affliction), kind: t('combat-turns-left', { turns }), text };
  }

  const threat = $derived(
    played && !session.playback.playing ? forecastOf(played, combat.incoming) : null,
  );
  const enrage = $derived(termTip(session.codex, 'enrage'));
  const everything = $derived(
    lines(
      healthLine(run.hp, run.max_hp, combat.block),
      threat,
      ...afflictions.map(({ affliction }) => afflictionLine(affliction)),
      ...statusLines(combat.statuses),
      combat.enrage > 0 && cardLine({ name: enrage.title, text: enrage.text }),
      ...combat.boons.map(cardLine),
    ),
  );
</script>

{#snippet bust()}<Bust archetype={run.archetype} />{/snippet}

<TooltipGroup tip={{ title: name, text: everything }}>
  <div class="hero">
    <div class="figure">
      <Spot name={spot} text="within" lively>
        <Figure
          {icon}
          {tint}
          pose={session.stage.fallen.includes(spot) ? 'dead' : 'idle'}
          children={portrait.current ? undefined : bust}
        />
      </Spot>
    </div>
    <div class="name"><WithTooltip tip={{ title: name, text }}>{name}</WithTooltip></div>
    <div class="health">
      <HealthBar
        hp={run.hp}
        maxHp={run.max_hp}
        block={combat.block}
        atRisk={session.playback.playing ? 0 : played?.unblocked}
      />
    </div>
    <div class="threat">
      {#if threat && played}
        <WithTooltip tip={{ title: t('combat-forecast-title'), text: threat }}>
          <span>
            {#if combat.incoming > 0}
              <BoldMarks
                text={marked('combat-threat-incoming', {
                  damage: figure(combat.incoming, compact),
                })}
              />
            {/if}
            {#if played.fatal}
              <b class="harm">{t('combat-threat-fatal')}</b>
            {:else}
              <BoldMarks
                text={marked('combat-threat-loss', { hp: figure(played.unblocked, compact) })}
                tone={played.unblocked > 0 ? 'harm' : 'block'}
              />
            {/if}
            {#if played.has_chance}{t('combat-threat-chance')}{/if}
          </span>
        </WithTooltip>
      {/if}
    </div>
    <div class="badges">
      {#each afflictions as { affliction, count }, index (index)}
        <Badge
          icon={icons[affliction.kind]}
          tint="shadow"
          figure={count > 1 ? `${affliction.name} ×${count}` : affliction.name}
          tip={afflictionTip(affliction)}
        />
      {/each}
      <Statuses statuses={combat.statuses} />
      {#if combat.enrage > 0}
        <Badge icon={icons.enrage} tint="blood" figure={signed(combat.enrage)} tip={enrage} />
      {/if}
      {#each combat.boons as card, index (index)}
        <Spot name={spots.source('hero', { kind: 'consumable', id: card.id })}>
          <Badge icon={card.icon} tint={itemTint(card)} tip={cardTip(card, 'consumable')} />
        </Spot>
      {/each}
    </div>
  </div>
</TooltipGroup>

<style>
  .hero {
    --figure-size: 12.5rem;
    display: grid;
    grid-template: 'threat' 'figure' 'name' 'health' 'badges' / minmax(0, 1fr);
    gap: 0.2rem;
    justify-items: center;
  }

  .figure {
    grid-area: figure;
  }
  .name {
    position: relative;
    grid-area: name;
    font: 700 1.2rem/1.05 var(--display-face);
    text-shadow: var(--lift);
  }
  .health {
    grid-area: health;
    width: 88%;
  }
  .threat {
    position: relative;
    grid-area: threat;
  }

  .threat span {
    padding: 0.15rem 0.6rem;
    border: 1px solid #8a3a36;
    border-radius: 0.5rem;
    background: #0f0b14ee;
    white-space: nowrap;
  }
  .harm {
    color: var(--harm);
  }

  .badges {
    display: flex;
    flex-wrap: wrap;
    grid-area: badges;
    gap: 0.2rem;
    justify-content: center;
    min-height: 1.6rem;
    line-height: 0;
  }

  @media (orientation: portrait) {
    .hero {
      --figure-size: 3.4rem;
      grid-template:
        'figure health threat' 1.7rem 'figure badges badges' / auto minmax(0, 1fr)
        auto;
      gap: 0.1rem 0.5rem;
      place-items: center start;
      margin: 0 -0.4rem -0.3rem;
      padding: 0.3rem 0.5rem 0.15rem;
      border-top: 1px solid var(--gold-dim);
      background: var(--panel);
    }

    .name {
      display: none;
    }
    .health {
      width: 100%;
    }
    .threat {
      font-size: calc(0.9rem * var(--text-scale));
    }
    .badges {
      justify-content: start;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .hero {
      --figure-size: 4.4rem;
    }
    .name {
      display: none;
    }
  }
</style>
