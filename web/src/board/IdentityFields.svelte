<!-- @component The board's address and the name to go by there. -->
<script lang="ts">
  import { t } from '../text/messages';

  interface Props {
    address: string;
    name: string;
    /** Called on Enter in either field. */
    onenter: () => void;
  }

  let { address = $bindable(), name = $bindable(), onenter }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing && !event.repeat) {
      event.preventDefault();
      onenter();
    }
  }
</script>

<label>
  <span class="caps">{t('board-address')}</span>
  <input
    type="url"
    placeholder={t('board-address-example')}
    autocomplete="off"
    spellcheck="false"
    bind:value={address}
    {onkeydown}
  />
</label>
<label>
  <span class="caps">{t('board-your-name')}</span>
  <input autocomplete="nickname" bind:value={name} {onkeydown} />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  input {
    min-height: 44px;
  }
</style>
