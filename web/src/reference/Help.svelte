<!-- @component The keys of the screen under it, the gamepad's buttons, and the glossary. -->
<script lang="ts">
  import { device } from '../input/device.svelte';
  import { keyName } from '../input/key-names';
  import { buttonName, PAD_BUTTONS } from '../input/pad-buttons';
  import { useSession } from '../session/session.svelte';
  import { byName } from '../text/format';
  import { plain } from '../text/marks';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { liveKeyLines } from './key-list';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  type Tab = 'keys' | 'gamepad' | 'glossary';

  const tabs: { id: Tab; name: string }[] = $derived([
    { id: 'keys', name: t('reference-keys') },
    { id: 'gamepad', name: t('reference-gamepad') },
    { id: 'glossary', name: t('reference-glossary') },
  ]);

  // Read once, before this dialog opens and disables the screen's keys.
  const screenKeys = liveKeyLines();
  const keyLines = $derived([
    ...screenKeys.map(({ label, keys }) => ({ label, caps: keys.map(keyName) })),
    { label: t('reference-move-focus'), caps: [keyName('Tab')] },
    { label: t('input-pad-confirm'), caps: [keyName(' ')] },
  ]);
  const padLines = $derived([
    { label: t('reference-move-focus'), caps: [t('reference-d-pad'), t('reference-left-stick')] },
    { label: t('reference-scroll'), caps: [t('reference-right-stick')] },
    ...PAD_BUTTONS.map((button) => ({ label: button.label(), caps: [buttonName(button)] })),
  ]);
  const terms = $derived(session.codex?.glossary.toSorted(byName) ?? []);

  function likeliestTab(): Tab {
    if (device.isGamepad) return 'gamepad';
    return matchMedia('(hover: none)').matches ? 'glossary' : 'keys';
  }

  let selected = $state(likeliestTab());
</script>

<Modal title={t('reference-help')} {onclose} --modal-width="62rem" --modal-height="30rem">
  {#snippet header()}<Tabs label={t('reference-help')} {tabs} bind:selected paging />{/snippet}
  <div role="tabpanel" aria-label={tabs.find(({ id }) => id === selected)?.name}>
    {#if selected === 'glossary'}
      <dl class="terms">
        {#each terms as { id, name, text } (id)}
          <div class="term">
            <dt>{name}</dt>
            <dd>{plain(text)}</dd>
          </div>
        {/each}
      </dl>
    {:else}
      <dl>
        {#each selected === 'keys' ? keyLines : padLines as { label, caps }, line (line)}
          <div class="line">
            <dt>
              {#each caps as cap, index (index)}<kbd>{cap}</kbd>{/each}
            </dt>
            <dd>{label}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
  {#snippet actions()}<Button key="Escape" onclick={onclose}>{t('button-close')}</Button>{/snippet}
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
