<!-- @component The choice of archetype and difficulty, with the player's name and an optional seed. -->
<script lang="ts">
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import FadeIn from '../../art/scenery/FadeIn.svelte';
  import DifficultyPicker from '../../career/DifficultyPicker.svelte';
  import type { Action, Portrait, ProfileView } from '../../generated/protocol';
  import { layer } from '../../input/layers.svelte';
  import { liveQuery } from '../../session/live-query.svelte';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ArchetypeButton from './ArchetypeButton.svelte';
  import ArchetypeSheet from './ArchetypeSheet.svelte';
  import ChallengesDialog from './ChallengesDialog.svelte';
  import SandboxDialog from './sandbox/SandboxDialog.svelte';

  interface Props {
    profile: ProfileView;
    /** Each archetype with the HP that the player's skills give it. */
    starts: Portrait[];
    onclose: () => void;
  }

  const { profile, starts, onclose }: Props = $props();
  const session = useSession();
  const query = liveQuery(() => ({ type: 'career' }));

  const archetypes = $derived(session.codex?.archetypes ?? []);
  let chosenId = $state(session.view?.run?.archetype.id);
  const chosen = $derived(archetypes.find(({ id }) => id === chosenId) ?? archetypes[0]);
  const start = $derived(starts.find(({ id }) => id === chosen?.id));

  const career = $derived(query.reply?.career);
  const ladder = $derived(career?.ladders.find(({ archetype }) => archetype === chosen?.id));
  /** By archetype, where the player has moved it. */
  const picked: Record<string, number> = $state({});
  const level = $derived(
    ladder ? Math.min(picked[ladder.archetype] ?? ladder.next, ladder.open) : 0,
  );
  const hasClimbed = $derived(career?.ladders.some(({ open }) => open > 0));

  let name = $derived(profile.name);
  let seed = $state('');
  let dialog: 'challenges' | 'sandbox' | null = $state(null);
  const chosenSeed = $derived(seed.trim() || undefined);

  async function begin(run: Omit<Extract<Action, { type: 'new_run' }>, 'type'>): Promise<void> {
    const request = { type: 'new_run', ...run, seed: chosenSeed } as const;
    const isNamed = name === profile.name || (await session.send({ type: 'set_name', name }));
    if (isNamed) await session.send(request);
  }

  function descend(event: SubmitEvent): void {
    event.preventDefault();
    if (chosen) void begin({ archetype: chosen.id, difficulty: level });
  }
</script>

<Backdrop hall="ossuary" />
<form onsubmit={descend} {@attach layer(() => onclose())}>
  <Banner>{t('title-who-descends')}</Banner>
  <div class="heroes" role="group" aria-label={t('title-archetypes')}>
    {#each archetypes as archetype, index (archetype.id)}
      <ArchetypeButton
        {archetype}
        key={String(index + 1)}
        chosen={archetype === chosen}
        onchoose={() => (chosenId = archetype.id)}
      />
    {/each}
  </div>
  {#if chosen}
    <Panel>
      <ArchetypeSheet archetype={chosen} text={start?.text ?? chosen.text} />
      {#if ladder && hasClimbed}
        <div class="ladder">
          <DifficultyPicker
            rules={session.codex?.difficulties ?? []}
            open={ladder.open}
            bind:level={() => level, (to) => (picked[ladder.archetype] = to)}
          />
        </div>
      {/if}
    </Panel>
  {/if}
  <footer>
    <label>
      <span class="caps">{t('title-name')}</span><input bind:value={name} autocomplete="nickname" />
    </label>
    <label>
      <span class="caps">{t('title-seed')}</span><input
        bind:value={seed}
        placeholder={t('title-seed-random')}
        autocomplete="off"
      />
    </label>
    <div class="buttons">
      <Button key="Escape" onclick={onclose}>{t('button-back')}</Button>
      {#if session.codex?.challenges.length}
        <Button key="c" onclick={() => (dialog = 'challenges')}>{t('title-challenges')}</Button>
      {/if}
      <Button key="x" onclick={() => (dialog = 'sandbox')}>{t('title-sandbox')}</Button>
      <Button type="submit" variant="primary" key="Enter">{t('title-descend')}</Button>
    </div>
  </footer>
</form>
{#if dialog === 'sandbox' && chosen}
  <SandboxDialog archetype={chosen} seed={chosenSeed} onclose={() => (dialog = null)} />
{:else if dialog === 'challenges'}
  <ChallengesDialog
    won={career?.challenges_won ?? []}
    onbegin={(challenge) => begin({ challenge })}
    onclose={() => (dialog = null)}
  />
{/if}
<FadeIn />

<style>
  form {
    display: grid;
    grid-template: auto minmax(8rem, 19rem) auto auto / minmax(0, 70rem);
    gap: 0.9rem;
    place-content: safe center;
    height: 100%;
    padding: 0.6rem;
    overflow: hidden auto;
    background: linear-gradient(#07050b99, #07050b44 35%, #07050bcc 60%);
  }

  .heroes {
    display: flex;
    justify-content: center;
  }

  .ladder {
    margin-top: 0.5rem;
    padding-top: 0.6rem;
    border-top: 1px solid #f3cf7a26;
  }

  footer {
    display: grid;
    grid-template-columns: 1fr 1fr 3.4fr;
    gap: 0.8rem;
    align-items: end;
  }
  label {
    display: grid;
    gap: 0.2rem;
  }
  input {
    width: 100%;
    height: 2.95rem;
  }
  .buttons {
    --button-padding: 0.5rem;
    display: flex;
    gap: inherit;
  }
  .buttons > :global(button) {
    flex: auto;
  }

  @media (orientation: portrait) {
    form {
      --panel-padding: 0.8rem;
      grid-template-rows: auto minmax(8rem, 14rem) auto auto;
      gap: 0.5rem;
    }
    footer {
      grid-template-columns: 1fr 1fr;
      gap: 0.5rem;
    }
    .buttons {
      --button-text: 0.9rem;
      --button-padding: 0.3rem;
      grid-column: 1 / -1;
    }
    .buttons :global(kbd) {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    form {
      --panel-padding: 0.6rem;
      grid-template-rows: auto minmax(6rem, 1fr) auto auto;
      gap: 0.4rem;
    }
  }
</style>
