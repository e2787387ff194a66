<script lang="ts">
  import type { AchievementGroup, AchievementView } from '../../generated/protocol';
  import { liveQuery } from '../../session/live-query.svelte';
  import { series, t } from '../../text/messages';
  import Meter from '../../ui/Meter.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import Tile from '../../ui/Tile.svelte';
  import TileGrid from '../../ui/TileGrid.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import { day } from '../../text/time';

  const GROUPS: AchievementGroup[] = ['dungeon', 'curse', 'endless'];

  const query = liveQuery(() => ({ type: 'achievements' }));
  const achievements = $derived(query.reply?.achievements);

  function reward({ skill_points, cosmetic }: AchievementView): string {
    return series([
      skill_points > 0 && t('library-achievement-points', { count: skill_points }),
      cosmetic && t('library-achievement-unlocks', { cosmetic }),
    ]);
  }
</script>

{#if achievements}
  {const earned = $derived(achievements.filter(({ unlocked_at }) => unlocked_at !== null))}
  <ScrollPage>
    <TitledPanel title={t('library-earned-so-far')}>
      <Meter
        label={t('library-achievements-earned')}
        value={earned.length}
        target={achievements.length}
      />
    </TitledPanel>
    {#each GROUPS as group (group)}
      <TileGrid title={t('library-achievement-group', { group })}>
        {#each achievements.filter((it) => it.group === group) as achievement (achievement.id)}
          {const { name, icon, text, progress, target, unlocked_at } = $derived(achievement)}
          {const faded = $derived(unlocked_at === null)}
          <Tile {name} {icon} {faded} tint={faded ? 'iron' : 'gold'} kind={reward(achievement)}>
            <p><RulesText {text} /></p>
            {#if unlocked_at !== null}
              <p class="earned">{t('library-earned-on', { date: day(unlocked_at) })}</p>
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
