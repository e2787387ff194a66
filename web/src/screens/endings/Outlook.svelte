<!-- @component What a Cycle does to the dungeon. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { CycleOutlook } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import { termTip } from '../../ui/codex-lookup';
  import FactList from '../../ui/FactList.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import { exact, percent } from '../../text/format';

  const { outlook }: { outlook: CycleOutlook } = $props();
  const session = useSession();

  const turnLimits = $derived(
    outlook.turn_limit_drop === 0
      ? 'unchanged'
      : `−${exact(outlook.turn_limit_drop)}, at least ${outlook.min_turn_limit}`,
  );
  const climbers: [string, string, string][] = $derived(
    outlook.climb_chance > 0
      ? [
          [
            'Climbers',
            percent(outlook.climb_chance),
            'Of the fights in Acts 1 and 2, those against a later act’s enemies.',
          ],
        ]
      : [],
  );
  const rarity = $derived(outlook.relic_rarity);
</script>

<FactList
  facts={[
    [
      'Enemy HP',
      `${exact(outlook.hp_percent)}%`,
      'Of what enemies have in the standard run, before modifiers.',
    ],
    ['Enemy damage', `+${exact(outlook.damage_bonus)}`, 'Added to each hit, before modifiers.'],
    ['Turn limits', turnLimits, 'The turns from one of an enemy’s attacks to the next.'],
    ...climbers,
    ['Gold', `${exact(outlook.gold_percent)}%`, 'Of what rewards pay in the standard run.'],
    [
      'Common : Uncommon : Rare relics',
      `${rarity.common} : ${rarity.uncommon} : ${rarity.rare}`,
      'How likely a relic on offer is to be of each rarity.',
    ],
  ]}
/>
{#if outlook.interference.length > 0}
  <ul aria-label="Newer interference">
    {#each outlook.interference as [kind, act] (kind)}
      {const tip = $derived(termTip(session.codex, kind))}
      <li>
        <WithTooltip {tip}>
          <Icon name={icons[kind]} />
          {act > 1 ? `${tip.title}, from Act ${act}` : tip.title}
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
