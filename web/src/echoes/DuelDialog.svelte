<!-- @component Chooses the past winning build that a practice duel is fought with. -->
<script lang="ts" module>
  import type { EchoInput } from '../generated/protocol';

  /** An echo of the Hall, a shared one or, with neither, the Fallen Hero. */
  export interface Opponent {
    /** None for the Fallen Hero, or for a shared echo that has not been read. */
    name?: string;
    against?: number;
    echo?: EchoInput;
  }
</script>

<script lang="ts">
  import { liveQuery } from '../session/live-query.svelte';
  import { useSession } from '../session/session.svelte';
  import { series, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import Modal from '../ui/Modal.svelte';
  import Pager from '../ui/Pager.svelte';
  import EchoErrors from './EchoErrors.svelte';
  import { originOf } from './origin';
  import { faultsOf } from './refusal';

  interface Props {
    opponent: Opponent;
    onclose: () => void;
  }

  const { opponent, onclose }: Props = $props();
  const session = useSession();

  let page = $state(0);
  let faults: string[] = $state([]);
  const query = liveQuery(() => ({ type: 'hall', page }));
  const hall = $derived(query.reply?.hall);

  function titleOf({ name, echo }: Opponent): string {
    if (name !== undefined) return t('echoes-duel-named', { name });
    return echo ? t('echoes-duel-shared') : t('echoes-duel-fallen-hero');
  }

  async function start(build: number): Promise<void> {
    const { against, echo } = opponent;
    const reply = await session.trySend({ type: 'duel', build, against, echo });
    faults = faultsOf(reply);
  }
</script>

{#if hall}
  <Modal title={titleOf(opponent)} {onclose} --modal-width="40rem">
    <div>
      <p>{t('echoes-duel-choose')}</p>
      <EchoErrors {faults} />
      {#each hall.entries.filter(({ playable }) => playable) as entry (entry.id)}
        {const cards = $derived([...entry.echo.keystone_cards, ...entry.echo.stored_relics])}
        <Card
          row
          name={entry.echo.archetype.name}
          kind={originOf(entry)}
          text={series(cards.map(({ name }) => name))}
          icon={entry.echo.archetype.icon}
          tint={entry.echo.archetype.tint}
          onchoose={() => start(entry.id)}
        />
      {:else}
        <p class="flavour">{t('echoes-duel-no-builds')}</p>
      {/each}
      <Pager bind:page pages={hall.pages} />
    </div>
    {#snippet actions()}<Button onclick={onclose}>{t('button-cancel')}</Button>{/snippet}
  </Modal>
{/if}

<style>
  div {
    display: grid;
    gap: 0.7rem;
  }
</style>
