<!-- @component The Hall of Echoes: who holds the throne, who has held it, and duels against them. -->
<script lang="ts">
  import HeroFigure from '../../../art/HeroFigure.svelte';
  import { icons } from '../../../art/icons';
  import ThroneRoom from '../../../art/scenery/ThroneRoom.svelte';
  import DifficultyFilter from '../../../career/DifficultyFilter.svelte';
  import DuelDialog, { type Opponent } from '../../../echoes/DuelDialog.svelte';
  import EchoSheet from '../../../echoes/EchoSheet.svelte';
  import { faultsOf, notesOf } from '../../../echoes/refusal';
  import Warnings from '../../../echoes/Warnings.svelte';
  import type { HallEntryView } from '../../../generated/protocol';
  import { liveQuery } from '../../../session/live-query.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { t } from '../../../text/messages';
  import ArchFrame from '../../../ui/ArchFrame.svelte';
  import Banner from '../../../ui/Banner.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Filters from '../../../ui/Filters.svelte';
  import Pager from '../../../ui/Pager.svelte';
  import ScrollPage from '../../../ui/ScrollPage.svelte';
  import TitledPanel from '../../../ui/TitledPanel.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import Lineage from './Lineage.svelte';

  const FALLEN_HERO: Opponent = {};

  const session = useSession();

  let page = $state(0);
  let difficulty: number | undefined = $state();
  const query = liveQuery(() => ({ type: 'hall', page, difficulty }));
  const hall = $derived(query.reply?.hall);

  /** None while the throne's own echo is on show. */
  let picked: HallEntryView | null = $state.raw(null);
  /** As the list has it now, which may be in another language. */
  const selected = $derived(hall?.entries.find(({ id }) => id === picked?.id) ?? picked);
  let dialog: 'import' | 'export' | null = $state(null);
  let opponent: Opponent | null = $state.raw(null);
  /** What the game said of the echo that was last put on the throne. */
  let notes: string[] = $state([]);
  let exhibit: HTMLElement | undefined = $state();

  function select(entry: HallEntryView | null, news: string[] = []): void {
    picked = entry;
    notes = news;
    dialog = null;
    exhibit?.scrollIntoView({ block: 'nearest' });
  }

  async function restore(id: number): Promise<void> {
    const reply = await session.trySend({ type: 'restore_echo', id });
    if (reply) select(reply.ok ? null : selected, [...faultsOf(reply), ...notesOf(reply)]);
  }

  function challenger(): Opponent {
    if (selected) return { name: selected.echo.name, against: selected.id };
    const throne = hall?.throne;
    return throne?.export ? { name: throne.name, echo: { text: throne.export.json } } : FALLEN_HERO;
  }
</script>

{#if hall}
  {const echo = $derived(selected?.echo ?? hall.throne)}
  {const reigns = $derived(selected?.reigning ?? true)}
  {const canDuel = $derived(hall.duel_refusal === null)}
  <ScrollPage>
    <div class="hall">
      <section aria-label={reigns ? t('hall-on-throne') : t('hall-past-echo')} bind:this={exhibit}>
        <ArchFrame>
          <ThroneRoom zoom={2.5} dark={!reigns} rays={reigns ? 'cursed' : null}>
            <HeroFigure
              archetype={echo.archetype}
              posture={reigns ? 'seated' : 'kneeling'}
              look="cursed"
              crowned={reigns}
            />
          </ThroneRoom>
        </ArchFrame>
        <TitledPanel title={reigns ? echo.nameplate : echo.name}>
          <div role="status" hidden={notes.length === 0}><Warnings warnings={notes} /></div>
          <EchoSheet {echo} />
          <div class="buttons">
            <Button
              icon={icons.fight}
              disabled={!canDuel}
              onclick={() => (opponent = challenger())}
            >
              {t('hall-duel')}
            </Button>
            {#if echo.export}<Button onclick={() => (dialog = 'export')}>
                {t('hall-export')}
              </Button>{/if}
            {#if selected && !reigns}
              {const { id } = $derived(selected)}
              <Button icon={icons.throne} onclick={() => restore(id)}>
                {t('hall-restore')}
              </Button>
              <Button onclick={() => select(null)}>{t('hall-who-reigns')}</Button>
            {/if}
          </div>
        </TitledPanel>
      </section>
      <section>
        <Banner level={2}>{t('hall-lineage')}</Banner>
        <div class="buttons">
          <Button icon={icons.event} onclick={() => (dialog = 'import')}>
            {t('hall-import-echo')}
          </Button>
          <Button icon={icons.fight} disabled={!canDuel} onclick={() => (opponent = FALLEN_HERO)}>
            {t('echoes-duel-fallen-hero')}
          </Button>
        </div>
        {#if hall.duel_refusal}<p class="flavour">{hall.duel_refusal}</p>{/if}
        {#if difficulty !== undefined || hall.entries.length > 0}
          <Filters oninput={() => (page = 0)}>
            <DifficultyFilter bind:level={difficulty} offersAll />
          </Filters>
        {/if}
        {#if hall.entries.length > 0}
          <Lineage entries={hall.entries} selected={selected?.id} onselect={select} />
          <Pager bind:page pages={hall.pages} />
        {:else if difficulty !== undefined}
          <EmptyState
            icon={icons.throne}
            title={t('hall-no-match')}
            text={t('library-try-difficulty')}
          />
        {:else}
          <EmptyState icon={icons.throne} title={t('hall-empty')} text={t('hall-empty-text')} />
        {/if}
      </section>
    </div>
  </ScrollPage>

  {#if dialog === 'import'}
    <ImportDialog
      {canDuel}
      onduel={(shared) => (opponent = shared)}
      delay={hall.throne_delay}
      onimported={(news) => select(null, news)}
      onclose={() => (dialog = null)}
    />
  {:else if dialog === 'export' && echo.export}
    <ExportDialog name={echo.name} shared={echo.export} onclose={() => (dialog = null)} />
  {/if}
  {#if opponent}<DuelDialog {opponent} onclose={() => (opponent = null)} />{/if}
{/if}

<style>
  .hall {
    --alcove-height: 17rem;
    display: grid;
    grid-template-columns: 30rem minmax(0, 1fr);
    gap: 1.4rem 2rem;
    align-items: start;
    overflow-wrap: anywhere;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    justify-content: center;
  }

  p {
    text-align: center;
    text-shadow: var(--lift);
  }

  @media (orientation: portrait) {
    .hall {
      --alcove-height: 14rem;
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
