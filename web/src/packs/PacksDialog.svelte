<!-- @component The profile's packs: importing, ordering, switching and removing them. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import type { Action, PackView } from '../generated/protocol';
  import { liveQuery } from '../session/live-query.svelte';
  import { useSession } from '../session/session.svelte';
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

<Modal title="Packs" {onclose} --modal-width="52rem">
  <ol aria-label="Packs, in the order in which they apply">
    {#each packs?.given ?? [] as pack (pack.id)}
      <li>{@render words(pack)}<span class="caps">From the command line</span></li>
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
          {on ? 'On' : 'Off'}
        </Button>
        {#each STEPS as { step, way, arrow } (step)}
          {const hasRoom = $derived(packs?.kept[position + step] !== undefined)}
          <Button
            aria-label="Apply {name} {way}"
            aria-disabled={!hasRoom}
            onclick={() => hasRoom && change({ type: 'move_pack', id, to: position + step })}
          >
            {arrow}
          </Button>
        {/each}
        <Button aria-label="Remove {name}" onclick={() => (leaving = pack)}>Remove</Button>
      </li>
    {/each}
  </ol>
  {#if packs && packs.given.length + packs.kept.length === 0}
    <EmptyState
      icon={icons.pack}
      title="No pack yet"
      text="A pack is a mod in one zip. Drop one anywhere on the game, or import it below."
    />
  {/if}
  {#each packs?.warnings ?? [] as warning, index (index)}<p class="warning">{warning}</p>{/each}
  <div role="alert">
    {#if faults.length > 0}<p><b>That was refused.</b></p>{/if}
    {#each faults as fault, index (index)}<p class="fault">{fault}</p>{/each}
  </div>

  <p class="flavour">
    Later packs lie over earlier ones. Only a board with the same packs ranks a run.
    {#if isRunOn}The run that is on keeps its own.{/if}
  </p>
  <input type="file" accept=".zip" multiple hidden bind:this={picker} onchange={take} />
  {#snippet actions()}
    <Button variant="primary" onclick={() => picker.click()}>Import a pack</Button>
    <Button onclick={onclose}>Close</Button>
  {/snippet}
</Modal>

{#if leaving}
  {const { id, name } = $derived(leaving)}
  <Confirm
    title="Remove {name}?"
    text="Runs that were played with it can still be watched. To play it again you need its zip."
    action="Remove"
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
