<!-- @component Dice, boards and titles. Hover or focus previews one, even if it is locked. -->
<script lang="ts">
  import Board from '../../art/dice/Board.svelte';
  import Die from '../../art/dice/Die.svelte';
  import { titled } from '../../board/standings';
  import type { CosmeticKind, ProfileView } from '../../generated/protocol';
  import { liveQuery } from '../../session/live-query.svelte';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Banner from '../../ui/Banner.svelte';
  import ScrollPage from '../../ui/ScrollPage.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import CosmeticButton, { type Wearable } from './CosmeticButton.svelte';

  const { profile }: { profile: ProfileView } = $props();

  const RACKS: CosmeticKind[] = ['dice', 'board', 'title'];
  const FACES = [6, 3, 5, 1, 4];

  const session = useSession();
  const query = liveQuery(() => ({ type: 'wardrobe' }));
  const cosmetics = $derived(query.reply?.wardrobe);

  let tried: Wearable | null = $state.raw(null);
  let throws = $state(0);

  function rack(kind: CosmeticKind): Wearable[] {
    const owned = cosmetics?.filter((cosmetic) => cosmetic.kind === kind) ?? [];
    const worn = !owned.some((cosmetic) => cosmetic.worn);
    const name = t('library-plain-look', { kind });
    return [{ kind, name, text: '', unlocked: true, worn }, ...owned];
  }

  function shown(kind: CosmeticKind): Wearable | undefined {
    const wearable =
      tried?.kind === kind ? tried : cosmetics?.find((it) => it.kind === kind && it.worn);
    return wearable?.id === undefined ? undefined : wearable;
  }

  async function wear({ kind, id }: Wearable): Promise<void> {
    if (await session.send({ type: 'wear', kind, cosmetic: id })) throws += 1;
  }
</script>

{#if cosmetics}
  <div class="wardrobe">
    <figure
      aria-label={t('library-preview')}
      data-dice-skin={shown('dice')?.id ?? 'bone'}
      data-board-theme={shown('board')?.id ?? 'felt'}
    >
      <Board>
        <div class="table">
          <Banner level={2}>{titled({ ...profile, title: shown('title')?.name ?? null })}</Banner>
          <div class="dice">
            {#each FACES as value (value)}<Die {value} {throws} />{/each}
          </div>
        </div>
      </Board>
    </figure>
    <ScrollPage>
      <div class="racks">
        {#each RACKS as kind (kind)}
          <TitledPanel title={t('library-rack', { kind })}>
            {#each rack(kind) as wearable (wearable.id)}
              <CosmeticButton
                {wearable}
                ontry={(isOn) => (tried = isOn ? wearable : null)}
                onwear={() => wear(wearable)}
              />
            {/each}
          </TitledPanel>
        {/each}
      </div>
    </ScrollPage>
  </div>
{/if}

<style>
  .wardrobe {
    display: grid;
    grid-template: 11.5rem minmax(0, 1fr) / minmax(0, 1fr);
  }

  figure {
    border-bottom: 1px solid var(--gold-dim);
  }

  .table {
    display: grid;
    gap: 1.5rem;
    max-width: 44rem;
    margin: auto;
    padding: 1.2rem 0.8rem;
  }

  .dice {
    --die-size: min(5rem, 14vw);
    display: flex;
    gap: calc(var(--die-size) * 0.3);
    justify-content: center;
  }

  .racks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
    gap: 1rem;
  }
</style>
