<!-- @component A winner's echo as this game reads it, to be duelled or put on the throne. -->
<script lang="ts">
  import HeroFigure from '../art/HeroFigure.svelte';
  import { icons } from '../art/icons';
  import ThroneRoom from '../art/scenery/ThroneRoom.svelte';
  import DuelDialog from '../echoes/DuelDialog.svelte';
  import EchoErrors from '../echoes/EchoErrors.svelte';
  import EchoSheet from '../echoes/EchoSheet.svelte';
  import { faultsOf, readableEcho } from '../echoes/refusal';
  import type { SharedEcho } from '../generated/board';
  import type { EchoView } from '../generated/protocol';
  import { liveQuery } from '../session/live-query.svelte';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import ArchFrame from '../ui/ArchFrame.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Modal from '../ui/Modal.svelte';
  import Notice from '../ui/Notice.svelte';
  import { echoName } from './wording';

  interface Props {
    shared: SharedEcho;
    /** The name of the player who won with it. */
    owner: string;
    onclose: () => void;
  }

  const { shared, owner, onclose }: Props = $props();
  const session = useSession();

  const name = $derived(echoName(shared, owner));
  const input = $derived({ text: shared.share_code });
  const hall = liveQuery(() => ({ type: 'hall' }));
  const duelRefusal = $derived(hall.reply?.hall?.duel_refusal);

  let echo: EchoView | undefined = $state.raw();
  let faults: string[] = $state([]);
  let dialog: 'duel' | 'import' | null = $state(null);
  let isEnthroned = $state(false);

  $effect(() => {
    void session.tryAsk({ type: 'show_echo', echo: input }).then((reply) => {
      echo = readableEcho(reply);
      faults = faultsOf(reply);
    });
  });

  async function enthrone(): Promise<void> {
    dialog = null;
    const reply = await session.trySend({ type: 'import_echo', echo: input });
    faults = faultsOf(reply);
    isEnthroned = reply?.ok ?? false;
  }
</script>

<Modal title={name} {onclose} --modal-width="58rem">
  <div class="stack">
    {#if echo}
      <div class="columns">
        <ArchFrame>
          <ThroneRoom zoom={2.3} rays="cursed">
            <HeroFigure archetype={echo.archetype} posture="seated" look="cursed" crowned />
          </ThroneRoom>
        </ArchFrame>
        <div class="stack"><EchoSheet {echo} /></div>
      </div>
    {/if}
    <EchoErrors {faults} />
    {#if isEnthroned}
      <Notice icon={icons.throne} title={t('board-enthroned')}>
        {hall.reply?.hall?.throne_delay ?? t('board-enthroned-note')}
      </Notice>
    {:else if duelRefusal}
      <p class="flavour">{duelRefusal}</p>
    {/if}
  </div>
  {#snippet actions()}
    <Button
      icon={icons.fight}
      key="d"
      disabled={!echo || duelRefusal !== null}
      onclick={() => (dialog = 'duel')}
    >
      {t('board-duel')}
    </Button>
    <Button
      icon={icons.throne}
      key="i"
      disabled={!echo}
      aria-disabled={isEnthroned}
      onclick={() => (dialog = isEnthroned ? null : 'import')}
    >
      {t('board-import')}
    </Button>
    <Button onclick={onclose}>{t('button-close')}</Button>
  {/snippet}
</Modal>

{#if dialog === 'duel'}
  <DuelDialog opponent={{ name, echo: input }} onclose={() => (dialog = null)} />
{:else if dialog === 'import'}
  <Confirm
    title={t('board-enthrone')}
    text={t('board-enthrone-note')}
    action={t('board-import')}
    onconfirm={enthrone}
    oncancel={() => (dialog = null)}
  />
{/if}

<style>
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-content: start;
    overflow-wrap: anywhere;
  }

  .columns {
    --alcove-height: 18rem;
    display: grid;
    grid-template-columns: 20rem minmax(0, 1fr);
    gap: 1.2rem;
    align-items: center;
  }

  p {
    text-align: center;
  }

  @media (orientation: portrait) {
    .columns {
      --alcove-height: 12rem;
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
