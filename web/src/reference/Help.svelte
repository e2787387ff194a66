<!-- @component The keys of the screen under it, the gamepad's buttons, and the glossary. -->
<script lang="ts">
  import { device } from '../input/device.svelte';
  import { keyName } from '../input/key-names';
  import { PAD_BUTTONS } from '../input/pad-buttons';
  import { useSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { liveKeyLines } from './key-list';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  const TABS = [
    { id: 'keys', name: 'Keys' },
    { id: 'gamepad', name: 'Gamepad' },
    { id: 'glossary', name: 'Glossary' },
  ] as const;

  // Read once, before this dialog opens and disables the screen's keys.
  const keyLines = [
    ...liveKeyLines().map(({ label, keys }) => ({ label, caps: keys.map(keyName) })),
    { label: 'Move between controls', caps: ['Tab'] },
    { label: 'Press the control in focus', caps: ['Space'] },
  ];
  const padLines = [
    { label: 'Move between controls', caps: ['D-pad', 'Left stick'] },
    { label: 'Scroll', caps: ['Right stick'] },
    ...PAD_BUTTONS.map(({ name, label }) => ({ label, caps: [name] })),
  ];
  const terms = $derived(
    session.codex?.glossary.toSorted((one, other) => one.name.localeCompare(other.name)) ?? [],
  );

  function likeliestTab(): (typeof TABS)[number]['id'] {
    if (device.isGamepad) return 'gamepad';
    return matchMedia('(hover: none)').matches ? 'glossary' : 'keys';
  }

  let selected = $state(likeliestTab());
</script>

<Modal title="Help" {onclose} --modal-width="62rem" --modal-height="30rem">
  {#snippet header()}<Tabs label="Help" tabs={TABS} bind:selected paging />{/snippet}
  <div role="tabpanel" aria-label={TABS.find(({ id }) => id === selected)?.name}>
    {#if selected === 'glossary'}
      <dl class="terms">
        {#each terms as { id, name, text } (id)}
          <div class="term">
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        {/each}
      </dl>
    {:else}
      <dl>
        {#each selected === 'keys' ? keyLines : padLines as { label, caps } (label)}
          <div class="line">
            <dt>
              {#each caps as cap (cap)}<kbd>{cap}</kbd>{/each}
            </dt>
            <dd>{label}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
  {#snippet actions()}<Button key="Escape" onclick={onclose}>Close</Button>{/snippet}
</Modal>

<style>
  dl {
    columns: 2 20rem;
    column-gap: 2.5rem;
  }
  /* It scrolls, so it is read across and not down. */
  .terms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }
  dl div {
    padding: 0.22rem 0;
    border-bottom: 1px solid #f3cf7a14;
    break-inside: avoid;
  }
  .line {
    display: flex;
    flex-direction: row-reverse;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
  }
  .line dt {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.2rem;
    justify-content: end;
    max-width: 55%;
  }
  .term dt {
    color: var(--gold);
    font-weight: 800;
  }
  kbd {
    min-width: 1.6em;
    padding: 0.1em 0.4em;
    border: 1px solid var(--gold-dim);
    border-bottom-width: 0.15rem;
    border-radius: 0.25rem;
    background: var(--night);
    color: var(--gold);
    font: 800 0.85em/1.2 var(--text-face);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
</style>
