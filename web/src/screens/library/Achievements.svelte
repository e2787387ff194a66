<script lang="ts">
  import type { AchievementGroup, AchievementView } from '../../generated/protocol';
  import { liveQuery } from '../../session/live-query.svelte';
  import Meter from '../../ui/Meter.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import Tile from '../../ui/Tile.svelte';
  import TileGrid from '../../ui/TileGrid.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import { counted } from '../../text/format';
  import { day } from '../../text/time';

  const GROUPS: [AchievementGroup, string][] = [
    ['dungeon', 'The Dungeon'],
    ['curse', 'The Curse'],
    ['endless', 'Endless Mode'],
  ];

  const query = liveQuery(() => ({ type: 'achievements' }));
  const achievements = $derived(query.reply?.achievements);

  function reward({ skill_points, cosmetic }: AchievementView): string {
    const points = skill_points > 0 ? counted(skill_points, 'Skill Point') : null;
    return [points, cosmetic && `Unlocks “${cosmetic}”`].filter(Boolean).join(', ');
  }
</script>

{#if achievements}
  {const earned = $derived(achievements.filter(({ unlocked_at }) => unlocked_at !== null))}
  <ScrollPage>
    <TitledPanel title="Earned so far">
      <Meter label="Achievements earned" value={earned.length} target={achievements.length} />
    </TitledPanel>
    {#each GROUPS as [group, title] (group)}
      <TileGrid {title}>
        {#each achievements.filter((it) => it.group === group) as achievement (achievement.id)}
          {const { name, icon, text, progress, target, unlocked_at } = $derived(achievement)}
          {const faded = $derived(unlocked_at === null)}
          <Tile {name} {icon} {faded} tint={faded ? 'iron' : 'gold'} kind={reward(achievement)}>
            <p><RulesText {text} /></p>
            {#if unlocked_at !== null}
              <p class="earned">Earned {day(unlocked_at)}</p>
            {:else if target > 1}
              <Meter label={name} value={progress} {target} />
            {/if}
          </Tile>
        {/each}
      </TileGrid>
    {/each}
  </ScrollPage>
{/if}

<style>
  .earned {
    color: var(--heal);
  }
</style>
