<!-- @component An enemy's name, health, trait and statuses. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import type { Card, EnemyView } from '../../generated/protocol';
  import CardIcon from '../../items/CardIcon.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { marked, t } from '../../text/messages';
  import HealthBar from '../../ui/HealthBar.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import Badge from './Badge.svelte';
  import { cardLine, healthLine, lines, statusLines } from './status-text';
  import Statuses from './Statuses.svelte';
  import TooltipGroup from './TooltipGroup.svelte';

  interface Props {
    enemy: EnemyView;
    position: number;
    keystones: Card[];
    targeted: boolean;
    atRisk?: number;
  }

  const { enemy, position, keystones, targeted, atRisk }: Props = $props();

  const heading = $derived({
    title: enemy.name,
    kind: enemy.summoned ? t('combat-enemy-summon') : t('combat-enemy-rank', { rank: enemy.rank }),
  });
  const everything = $derived(
    lines(
      healthLine(enemy.hp, enemy.max_hp, enemy.block),
      enemy.crown && marked('combat-enemy-crown', { damage: enemy.crown.left }),
      enemy.text || enemy.traits,
      ...keystones.map(cardLine),
      ...statusLines(enemy.statuses),
    ),
  );
</script>

<TooltipGroup tip={{ ...heading, text: everything }}>
  <div class="plate">
    <WithTooltip tip={{ ...heading, text: enemy.text }}>
      <span class={['name', { targeted }]}>{enemy.name}</span>
    </WithTooltip>
    <HealthBar
      hp={enemy.hp}
      maxHp={enemy.max_hp}
      block={enemy.block}
      crown={enemy.crown}
      {atRisk}
    />
    <div class="badges">
      {#each keystones as card (card.id)}
        <Spot name={spots.source({ enemy: position }, { kind: 'skill', id: card.id })}>
          <CardIcon {card} noun="keystone" />
        </Spot>
      {/each}
      {#if enemy.traits}
        <Spot name={spots.source('hero', { kind: 'enemy', id: enemy.id })}>
          <Badge
            icon={icons.warning}
            tint="gold"
            tip={{ title: t('combat-enemy-trait'), text: enemy.traits }}
          />
        </Spot>
      {/if}
      <Statuses statuses={enemy.statuses} />
    </div>
  </div>
</TooltipGroup>

<style>
  .plate {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    justify-items: center;
    width: 92%;
    margin: 0.2rem auto 0;
  }
  .name {
    font: 700 clamp(0.66rem, 8.5cqw, 1.25rem * var(--text-scale)) / 1.05 var(--display-face);
    text-shadow: var(--lift);
  }
  .targeted {
    color: var(--gold);
  }

  .badges {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    align-content: start;
    justify-content: center;
    min-height: 1.6rem;
    font-size: 1.6rem;
    line-height: 0;
  }

  /* In a crowd, names and badges get two lines each, so that all stand on one floor. */
  @container enemy (width < 7rem) {
    .plate {
      grid-template-rows: 1.5rem;
      width: 100%;
    }
    .plate :global(.health) {
      font-size: 0.78rem;
    }
    .badges {
      gap: 0.1rem;
      min-height: 2.3rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .name {
      font-size: clamp(0.75rem, 8.5cqw, 1rem);
    }
  }
</style>
