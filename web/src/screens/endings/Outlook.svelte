<!-- @component What a Cycle does to the dungeon. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { CycleOutlook } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import { exact, inPercent, percent } from '../../text/format';
  import { marked, t } from '../../text/messages';
  import { termTip } from '../../ui/codex-lookup';
  import FactList from '../../ui/FactList.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';

  const { outlook }: { outlook: CycleOutlook } = $props();
  const session = useSession();

  const turnLimits = $derived(
    outlook.turn_limit_drop === 0
      ? t('endings-turn-limits-unchanged')
      : t('endings-turn-limits-drop', {
          drop: outlook.turn_limit_drop,
          least: outlook.min_turn_limit,
        }),
  );
  const climbers: [string, string, string][] = $derived(
    outlook.climb_chance > 0
      ? [[t('endings-climbers'), percent(outlook.climb_chance), marked('endings-climbers-text')]]
      : [],
  );
  const rarity = $derived(outlook.relic_rarity);
</script>

<FactList
  facts={[
    [t('endings-enemy-hp'), inPercent(outlook.hp_percent), marked('endings-enemy-hp-text')],
    [
      t('endings-enemy-damage'),
      `+${exact(outlook.damage_bonus)}`,
      marked('endings-enemy-damage-text'),
    ],
    [t('endings-turn-limits'), turnLimits, marked('endings-turn-limits-text')],
    ...climbers,
    [t('endings-gold'), inPercent(outlook.gold_percent), marked('endings-gold-text')],
    [
      t('endings-rarities'),
      `${rarity.common} : ${rarity.uncommon} : ${rarity.rare}`,
      marked('endings-rarities-text'),
    ],
  ]}
/>
{#if outlook.interference.length > 0}
  <ul aria-label={t('endings-newer-interference')}>
    {#each outlook.interference as [kind, act] (kind)}
      {const tip = $derived(termTip(session.codex, kind))}
      <li>
        <WithTooltip {tip}>
          <Icon name={icons[kind]} />
          {act > 1 ? t('endings-from-act', { name: tip.title, act }) : tip.title}
        </WithTooltip>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.9rem;
    color: var(--hex);
  }

  @media (orientation: portrait) {
    li :global(button) {
      min-height: 44px;
    }
  }
</style>
