<!-- @component One run on a public board: its figures, build and modifiers, its replay and its echo. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import type { Entry } from '../generated/board';
  import BuildIcons from '../items/BuildIcons.svelte';
  import ModifierStack from '../items/ModifierStack.svelte';
  import PoolList from '../items/PoolList.svelte';
  import { useActiveReplay } from '../replay/active-replay.svelte';
  import { useSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import FactList from '../ui/FactList.svelte';
  import Modal from '../ui/Modal.svelte';
  import TitledPanel from '../ui/TitledPanel.svelte';
  import { exact, packsLine, place } from '../text/format';
  import { day, dayOfDaily, timeLeft } from '../text/time';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import { ownDice, withRarity } from './cards';
  import EchoDialog from './EchoDialog.svelte';
  import QueryResult from './QueryResult.svelte';
  import { titled } from './standings';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  const { codex } = useSession();
  const board = useBoard();
  const activeReplay = useActiveReplay();

  const detail = boardQuery((client) => client.entry(id));
  let refusal: string | null = $state(null);
  let isFetching = $state(false);
  let showsEcho = $state(false);

  async function watch({ name }: Entry): Promise<void> {
    if (!board.client || isFetching) return;
    isFetching = true;
    const { value: text, error } = await board.client.replay(id);
    refusal = error ? error.message : await activeReplay.tryOpen({ text }, name);
    isFetching = false;
  }
</script>

<Modal
  title={detail.value ? titled(detail.value.entry) : 'A ranked run'}
  {onclose}
  --modal-width="58rem"
>
  <QueryResult query={detail}>
    {#snippet children({
      entry,
      epitaph,
      modifiers,
      relics,
      keystones,
      boon,
      pool,
      replay_hidden_until,
    })}
      <p>{epitaph}</p>
      {#if entry.packs.length > 0}<p class="flavour">With {packsLine(entry.packs)}.</p>{/if}
      <div class="columns">
        <div class="figures">
          <FactList
            facts={[
              ['Score', exact(entry.score)],
              ['Difficulty', exact(entry.difficulty)],
              ['Reached', place(entry)],
              ['Cycles cleared', exact(entry.cycles_cleared)],
              ['Total damage', exact(entry.damage)],
              ['Highest hand', exact(entry.best_hand)],
              entry.day
                ? ['Daily run', dayOfDaily(entry.day)]
                : ['Submitted', day(entry.submitted_at)],
            ]}
          />
          <TitledPanel title="{entry.archetype.name}’s build">
            <BuildIcons
              relics={withRarity(relics, codex?.relics)}
              keystones={withRarity(keystones)}
              boon={boon && { ...boon, rarity: null }}
            />
            <PoolList pool={ownDice(pool, codex)} />
          </TitledPanel>
        </div>
        <TitledPanel title="Modifiers">
          <ModifierStack modifiers={withRarity(modifiers, codex?.modifiers)} spelled />
        </TitledPanel>
      </div>
      {#if replay_hidden_until !== null}
        <p class="flavour">
          Its replay is hidden until the day closes, in {timeLeft(replay_hidden_until, Date.now())}.
        </p>
      {/if}
      <ErrorMessage reason={refusal} />
    {/snippet}
  </QueryResult>
  {#snippet actions()}
    {#if detail.value}
      {const { entry, echo, replay_hidden_until } = $derived(detail.value)}
      <Button
        icon={icons.play}
        key="w"
        disabled={replay_hidden_until !== null}
        aria-disabled={isFetching}
        onclick={() => watch(entry)}
      >
        Watch
      </Button>
      {#if echo}<Button icon={icons.throne} key="e" onclick={() => (showsEcho = true)}>
          Echo
        </Button>{/if}
    {/if}
    <Button onclick={onclose}>Close</Button>
  {/snippet}
</Modal>

{#if showsEcho && detail.value?.echo}
  <EchoDialog shared={detail.value.echo} onclose={() => (showsEcho = false)} />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    text-align: center;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
    overflow-wrap: anywhere;
  }

  .figures {
    display: grid;
    gap: 0.8rem;
    align-content: start;
  }
</style>
