<!-- @component The profile's packs: importing, ordering, switching and removing them. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import type { Action, PackView } from '../generated/protocol';
  import { liveQuery } from '../session/live-query.svelte';
  import { useSession } from '../session/session.svelte';
  import { paragraph, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Modal from '../ui/Modal.svelte';
  import { faultsOf, importPacks } from './importing';

  interface Props {
    /** Why the last change was refused. */
    faults: string[];
    onclose: () => void;
  }

  let { faults = $bindable(), onclose }: Props = $props();
  const session = useSession();
  const query = liveQuery(() => ({ type: 'packs' }));
  const packs = $derived(query.reply?.packs);
  const isRunOn = $derived(session.view?.run && session.view.screen !== 'run_over');

  const STEPS = [
    { step: -1, way: 'earlier', arrow: '↑' },
    { step: 1, way: 'later', arrow: '↓' },
  ];

  let picker: HTMLInputElement;
  let leaving: PackView | null = $state.raw(null);

  async function change(action: Action): Promise<void> {
    leaving = null;
    faults = faultsOf(await session.trySend(action));
  }

  async function take(): Promise<void> {
    const files = Array.from(picker.files ?? []);
    picker.value = '';
    faults = await importPacks(session, files);
  }
</script>

{#snippet words({ name, version, description }: PackView)}
  <p><b>{name}</b> {version}<br /><span class="flavour">{description}</span></p>
{/snippet}

<Modal title={t('packs-title')} {onclose} --modal-width="52rem">
  <ol aria-label={t('packs-list')}>
    {#each packs?.given ?? [] as pack (pack.id)}
      <li>{@render words(pack)}<span class="caps">{t('packs-given')}</span></li>
    {/each}
    {#each packs?.kept ?? [] as pack, position (pack.id)}
      {const { id, name, on } = $derived(pack)}
      <li>
        {@render words(pack)}
        <Button
          role="switch"
          aria-label={name}
          aria-checked={on}
          variant={on ? 'primary' : 'plain'}
          onclick={() => change({ type: 'switch_pack', id, on: !on })}
        >
          {on ? t('packs-on') : t('packs-off')}
        </Button>
        {#each STEPS as { step, way, arrow } (step)}
          {const hasRoom = $derived(packs?.kept[position + step] !== undefined)}
          <Button
            aria-label={t('packs-move', { name, way })}
            aria-disabled={!hasRoom}
            onclick={() => hasRoom && change({ type: 'move_pack', id, to: position + step })}
          >
            {arrow}
          </Button>
        {/each}
        <Button aria-label={t('packs-remove-label', { name })} onclick={() => (leaving = pack)}>
          {t('packs-remove')}
        </Button>
      </li>
    {/each}
  </ol>
  {#if packs && packs.given.length + packs.kept.length === 0}
    <EmptyState icon={icons.pack} title={t('packs-none')} text={t('packs-none-note')} />
  {/if}
  {#each packs?.warnings ?? [] as warning, index (index)}<p class="warning">{warning}</p>{/each}
  <div role="alert">
    {#if faults.length > 0}<p><b>{t('packs-refused')}</b></p>{/if}
    {#each faults as fault, index (index)}<p class="fault">{fault}</p>{/each}
  </div>

  <p class="flavour">
    {paragraph([t('packs-note'), isRunOn && t('packs-run-keeps')])}
  </p>
  <input type="file" accept=".zip" multiple hidden bind:this={picker} onchange={take} />
  {#snippet actions()}
    <Button variant="primary" onclick={() => picker.click()}>{t('packs-import')}</Button>
    <Button onclick={onclose}>{t('button-close')}</Button>
  {/snippet}
</Modal>

{#if leaving}
  {const { id, name } = $derived(leaving)}
  <Confirm
    title={t('packs-remove-question', { name })}
    text={t('packs-remove-note')}
    action={t('packs-remove')}
    onconfirm={() => change({ type: 'remove_pack', id })}
    oncancel={() => (leaving = null)}
  />
{/if}

<style>
  li {
    --button-padding: 0.95rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: end;
    padding: 0.5rem 0;
    border-bottom: 1px solid #f3cf7a1f;
  }
  li p {
    flex: 1 1 16rem;
  }
  p {
    margin-top: 0.3rem;
    overflow-wrap: anywhere;
  }
  b,
  .warning {
    color: var(--gold);
  }
  .fault {
    color: var(--harm);
  }
</style>
