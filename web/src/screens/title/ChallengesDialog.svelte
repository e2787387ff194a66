<!-- @component The challenge runs, and which of them have been won. -->
<script lang="ts">
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import Tile from '../../ui/Tile.svelte';
  import TileGrid from '../../ui/TileGrid.svelte';

  interface Props {
    /** The ids of those that have been won. */
    won: string[];
    onbegin: (challenge: string) => void;
    onclose: () => void;
  }

  const { won, onbegin, onclose }: Props = $props();
  const session = useSession();
</script>

<Modal title={t('title-challenges')} {onclose} --modal-width="78rem">
  <p class="flavour terms">
    {t('title-challenge-terms')}
  </p>
  <TileGrid>
    {#each session.codex?.challenges ?? [] as { id, name, icon, story, text, archetype } (id)}
      <Tile
        {name}
        {icon}
        kind={won.includes(id) ? t('title-challenge-won') : undefined}
        rarity={won.includes(id) ? 'rare' : null}
        tint={session.codex?.archetypes.find((it) => it.id === archetype)?.tint}
        onopen={() => onbegin(id)}
      >
        <p class="flavour">{story}</p>
        <p><RulesText {text} /></p>
      </Tile>
    {/each}
  </TileGrid>
  {#snippet actions()}<Button onclick={onclose}>{t('button-close')}</Button>{/snippet}
</Modal>

<style>
  .terms {
    margin-bottom: 0.6rem;
    text-align: center;
  }
</style>
