<!-- @component The skill tree, beside the points to spend and the node that is chosen. -->
<script lang="ts">
  import BevelledIcon from '../../../art/BevelledIcon.svelte';
  import { itemTint } from '../../../art/item-tint';
  import { liveQuery } from '../../../session/live-query.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { marked, t } from '../../../text/messages';
  import BoldMarks from '../../../ui/BoldMarks.svelte';
  import Button from '../../../ui/Button.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import RulesText from '../../../ui/RulesText.svelte';
  import TitledPanel from '../../../ui/TitledPanel.svelte';
  import Tree from './Tree.svelte';

  const session = useSession();
  const query = liveQuery(() => ({ type: 'skills' }));
  const skills = $derived(query.reply?.skills);

  let selectedId: string | null = $state(null);
  let isAsking = $state(false);
  const selected = $derived(skills?.nodes.find(({ id }) => id === selectedId) ?? skills?.nodes[0]);
  const refusal = $derived(skills?.locked ?? selected?.refusal ?? null);

  function toggle(): void {
    if (!selected || refusal !== null) return;
    const type = selected.learned ? 'forget_skill' : 'learn_skill';
    void session.send({ type, skill: selected.id });
  }

  function respec(): void {
    isAsking = false;
    void session.send({ type: 'reset_skills' });
  }
</script>

{#if skills && selected}
  {const { points, nodes } = $derived(skills)}
  <div class="skills">
    <Tree {nodes} {selected} onselect={({ id }) => (selectedId = id)} ontoggle={toggle} />
    <aside>
      <TitledPanel title={selected.name}>
        <div class="chosen" aria-live="polite">
          <div class="relief"><BevelledIcon icon={selected.icon} tint={itemTint(selected)} /></div>
          <div class="words">
            <p><RulesText text={selected.text} /></p>
            {#if selected.echo_text}
              <p>
                <span class="caps">{t('skills-as-curse')}</span>
                <RulesText text={selected.echo_text} />
              </p>
            {/if}
            {#if refusal}
              <p class="refusal">{refusal}</p>
            {:else if selected.learned}
              <p class="flavour">{t('skills-refund')}</p>
            {/if}
          </div>
        </div>
        <Button
          variant={selected.learned ? 'plain' : 'primary'}
          disabled={refusal !== null}
          onclick={toggle}
        >
          {#if selected.learned}
            {t('skills-forget')}
          {:else}
            <BoldMarks text={marked('skills-learn', { cost: selected.cost })} />
          {/if}
        </Button>
      </TitledPanel>
      <TitledPanel title={t('skills-points')}>
        <div class="purse">
          <div>
            <p><BoldMarks text={marked('skills-to-spend', { count: points.available })} /></p>
            <Meter label={t('skills-spent')} value={points.spent} target={points.cap} />
          </div>
          <Button
            disabled={points.spent === 0 || skills.locked !== null}
            onclick={() => (isAsking = true)}
          >
            {t('skills-respec')}
          </Button>
        </div>
        <p class="flavour help">
          {t('skills-help', { earned: points.earned, cap: points.cap })}
        </p>
      </TitledPanel>
    </aside>
  </div>
  {#if isAsking}
    <Confirm
      title={t('skills-respec-title')}
      text={t('skills-respec-text', { count: points.spent })}
      action={t('skills-forget-all')}
      onconfirm={respec}
      oncancel={() => (isAsking = false)}
    />
  {/if}
{/if}

<style>
  .skills {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem;
  }

  aside {
    display: grid;
    gap: 0.6rem;
    align-content: space-between;
    padding: 0.8rem;
    overflow-y: auto;
  }

  .chosen,
  .words {
    display: grid;
    gap: 0.4rem;
    align-content: start;
  }

  .chosen {
    min-height: 15rem;
  }

  .relief {
    flex: none;
    justify-self: center;
    width: 6.5rem;
    height: 6.5rem;
  }

  .refusal {
    color: var(--harm);
    font-style: italic;
  }

  .purse {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.8rem;
    align-items: center;
  }

  .purse p :global(b) {
    color: var(--gold);
    font-size: 2rem;
    line-height: 0.9;
  }

  @media (orientation: portrait) {
    .skills {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    aside {
      gap: 0.4rem;
      padding: 0.4rem;
    }
    .chosen {
      display: flex;
      gap: 0.7rem;
      /* Fixed, so that the tree does not move under the finger that chose a node. */
      height: 6.8rem;
      min-height: 0;
      overflow-y: auto;
      font-size: calc(1rem * var(--text-scale));
      line-height: 1.15;
    }
    .relief {
      width: 3.6rem;
      height: 3.6rem;
    }
    .help {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .chosen {
      min-height: 7rem;
    }
    .relief,
    .help {
      display: none;
    }
  }
</style>
