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
  import { exact, packsLine } from '../text/format';
  import { language } from '../text/language.svelte';
  import { t } from '../text/messages';
  import { place } from '../text/phrases';
  import { day, dayOfDaily, timeLeft } from '../text/time';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import { ownArchetype, ownCard, ownCards, ownDice } from './cards';
  import EchoDialog from './EchoDialog.svelte';
  import QueryResult from './QueryResult.svelte';
  import { titledOnBoard } from './standings';
  import { epitaphOf } from './wording';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  const session = useSession();
  const board = useBoard();
  const activeReplay = useActiveReplay();

  const codex = $derived(session.codex);
  const detail = boardQuery((client) => client.entry(id, language.tag));
  let refusal: string | null = $state(null);
  let isFetching = $state(false);
  let showsEcho = $state(false);

  async function watch({ name }: Entry): Promise<void> {
    if (!board.client || isFetching) return;
    isFetching = true;
    const { value: text, error } = await board.client.replay(id);
    refusal = error ? error.reason() : await activeReplay.tryOpen({ text }, name);
    isFetching = false;
  }
</script>

<Modal
  title={detail.value ? titledOnBoard(detail.value.entry, session) : t('board-entry')}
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
      lang,
    })}
      {const archetype = $derived(ownArchetype(entry.archetype, codex).name)}
      <p>{epitaphOf(entry, epitaph, lang)}</p>
      {#if entry.packs.length > 0}
        <p class="flavour">{t('board-with-packs', { packs: packsLine(entry.packs) })}</p>
      {/if}
      <div class="columns">
        <div class="figures">
          <FactList
            facts={[
              [t('board-score'), exact(entry.score)],
              [t('board-difficulty'), exact(entry.difficulty)],
              [t('board-reached'), place(entry)],
              [t('board-cycles-cleared'), exact(entry.cycles_cleared)],
              [t('board-damage'), exact(entry.damage)],
              [t('board-best-hand'), exact(entry.best_hand)],
              entry.day
                ? [t('board-daily'), dayOfDaily(entry.day)]
                : [t('board-submitted'), day(entry.submitted_at)],
            ]}
          />
          <TitledPanel title={t('board-build', { archetype })}>
            <BuildIcons
              relics={ownCards(relics, codex?.relics, lang)}
              keystones={ownCards(keystones, codex?.skills)}
              boon={boon && ownCard(boon, codex?.boons)}
            />
            <PoolList pool={ownDice(pool, codex)} />
          </TitledPanel>
        </div>
        <TitledPanel title={t('board-modifiers')}>
          <ModifierStack modifiers={ownCards(modifiers, codex?.modifiers)} spelled />
        </TitledPanel>
      </div>
      {#if replay_hidden_until !== null}
        <p class="flavour">
          {t('board-replay-hidden', { time: timeLeft(replay_hidden_until, Date.now()) })}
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
        {t('board-watch')}
      </Button>
      {#if echo}<Button icon={icons.throne} key="e" onclick={() => (showsEcho = true)}>
          {t('board-echo')}
        </Button>{/if}
    {/if}
    <Button onclick={onclose}>{t('button-close')}</Button>
  {/snippet}
</Modal>

{#if showsEcho && detail.value?.echo}
  <EchoDialog
    shared={detail.value.echo}
    owner={detail.value.entry.name}
    onclose={() => (showsEcho = false)}
  />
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
