<!-- @component Chooses the past winning build that a practice duel is fought with. -->
<script lang="ts" module>
  import type { EchoInput } from '../generated/protocol';

  /** An echo of the Hall, a shared one or, with neither, the Fallen Hero. */
  export interface Opponent {
    name: string;
    against?: number;
    echo?: EchoInput;
  }
</script>

<script lang="ts">
  import { liveQuery } from '../session/live-query.svelte';
  import { useSession } from '../session/session.svelte';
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

  async function start(build: number): Promise<void> {
    const { against, echo } = opponent;
    const reply = await session.trySend({ type: 'duel', build, against, echo });
    faults = faultsOf(reply);
  }
</script>

{#if hall}
  <Modal title="Duel {opponent.name}" {onclose} --modal-width="40rem">
    <div>
      <p>Choose a build that you have won with. A duel is practice: it changes no progress.</p>
      <EchoErrors {faults} />
      {#each hall.entries.filter(({ playable }) => playable) as entry (entry.id)}
        <Card
          row
          name={entry.echo.archetype.name}
          kind={originOf(entry)}
          text={[...entry.echo.keystone_cards, ...entry.echo.stored_relics]
            .map(({ name }) => name)
            .join(', ')}
          icon={entry.echo.archetype.icon}
          tint={entry.echo.archetype.tint}
          onchoose={() => start(entry.id)}
        />
      {:else}
        <p class="flavour">None of the echoes on this page is your own.</p>
      {/each}
      <Pager bind:page pages={hall.pages} />
    </div>
    {#snippet actions()}<Button onclick={onclose}>Cancel</Button>{/snippet}
  </Modal>
{/if}

<style>
  div {
    display: grid;
    gap: 0.7rem;
  }
</style>
