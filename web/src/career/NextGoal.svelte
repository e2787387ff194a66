<!-- @component The deeds that a run has done, and the nearest reason to begin another. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { DeedView, NextGoal } from '../generated/protocol';
  import { useSession } from '../session/session.svelte';
  import { mark } from '../text/marks';
  import { marked, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import BoldMarks from '../ui/BoldMarks.svelte';
  import ItemIcon from '../ui/ItemIcon.svelte';
  import Meter from '../ui/Meter.svelte';
  import RulesText from '../ui/RulesText.svelte';
  import TitledPanel from '../ui/TitledPanel.svelte';
  import { unlocksLine } from './wording';

  const { goal, deeds }: { goal: NextGoal | null; deeds: DeedView[] } = $props();
  const session = useSession();

  function begin({ archetype, difficulty, challenge }: NextGoal): void {
    void session.send({
      type: 'new_run',
      archetype: archetype ?? undefined,
      difficulty: difficulty ?? undefined,
      challenge: challenge ?? undefined,
    });
  }
</script>

<TitledPanel title={goal ? t('career-next-goal') : t('career-deeds-done')}>
  {#if goal}
    <div class="goal">
      <span class="icon"><ItemIcon icon={goal.icon} shape="consumable" /></span>
      <div class="words">
        <p><b>{t('career-goal-name', { name: goal.name })}</b> <RulesText text={goal.text} /></p>
        {#if goal.unlocks.length > 0}<p class="flavour">
            {t('career-unlocks', { names: unlocksLine(goal.unlocks) })}
          </p>{/if}
        {#if goal.progress}
          <Meter label={goal.name} value={goal.progress[0]} target={goal.progress[1]} />
        {/if}
      </div>
      {#if goal.archetype ?? goal.challenge}
        <Button key="a" onclick={() => begin(goal)}>{t('career-attempt')}</Button>
      {/if}
    </div>
  {/if}
  {#each deeds as deed (deed.id)}
    <p class="done">
      <Icon name={deed.icon} tint="gold" />
      <BoldMarks
        text={marked('career-deed-done', {
          deed: mark(deed.name, 'name'),
          names: unlocksLine(deed.unlocks),
        })}
      />
    </p>
  {/each}
</TitledPanel>

<style>
  .goal {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.9rem;
    align-items: center;
    justify-content: center;
  }
  .icon {
    font-size: 3.4rem;
  }
  .words {
    flex: 1 1 12rem;
  }
  p :global(b) {
    color: var(--gold);
  }
  .done {
    color: var(--heal);
  }
</style>
