<!-- @component Who today's run is played as, against whom, and for what. -->
<script lang="ts">
  import HeroFigure from '../../art/HeroFigure.svelte';
  import { icons } from '../../art/icons';
  import ThroneRoom from '../../art/scenery/ThroneRoom.svelte';
  import RankingsDialog from '../../board/RankingsDialog.svelte';
  import SubmitButton from '../../board/SubmitButton.svelte';
  import EchoSheet from '../../echoes/EchoSheet.svelte';
  import type { DailyView } from '../../generated/protocol';
  import CardIcon from '../../items/CardIcon.svelte';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import ArchFrame from '../../ui/ArchFrame.svelte';
  import Button from '../../ui/Button.svelte';
  import FactList from '../../ui/FactList.svelte';
  import Modal from '../../ui/Modal.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import { dayOfDaily } from '../../text/time';

  interface Props {
    daily: DailyView;
    /** How long it is until the next. */
    left: string;
    onclose: () => void;
  }

  const { daily, left, onclose }: Props = $props();
  const session = useSession();

  const { archetype, echo, keystones, result } = $derived(daily);
  const skills = $derived(daily.skills.filter(({ id }) => !keystones.some((it) => it.id === id)));
  const best = $derived(
    result
      ? t('title-daily-result', { score: result.best_score, tries: result.attempts })
      : t('title-daily-no-result'),
  );
  let isRanking = $state(false);

  /** The dialog would start on a skill, and cover itself with that skill's tooltip. */
  function takeFocus(button: HTMLElement): void {
    queueMicrotask(() => button.focus());
  }
</script>

<Modal title={t('title-daily-heading')} {onclose} --modal-width="76rem" --panel-padding="1rem">
  <div class="columns">
    <div class="day">
      <ArchFrame>
        <ThroneRoom zoom={2.1} rays="gold">
          <HeroFigure {archetype} posture="standing" />
        </ThroneRoom>
      </ArchFrame>
      <FactList
        facts={[
          [t('title-daily-day'), dayOfDaily(daily.day)],
          [t('title-daily-time-left'), left],
          [t('title-daily-best'), best],
        ]}
      />
    </div>
    <TitledPanel title={t('title-daily-hero', { archetype: archetype.name })}>
      <p><RulesText text={archetype.text} /></p>
      <p class="caps">{t('title-daily-skills-heading')}</p>
      <ul aria-label={t('title-daily-skills')}>
        {#each keystones as card (card.id)}<li><CardIcon {card} noun="keystone" /></li>{/each}
        {#each skills as card (card.id)}<li><CardIcon {card} noun="skill" /></li>{/each}
      </ul>
    </TitledPanel>
    <TitledPanel title={t('title-on-throne', { name: echo.name })}>
      <EchoSheet {echo} />
    </TitledPanel>
    <p class="terms flavour">
      {t('title-daily-terms')}
    </p>
  </div>
  {#snippet actions()}
    <Button
      variant="primary"
      key="Enter"
      onclick={() => session.send({ type: 'new_daily_run' })}
      {@attach takeFocus}
    >
      {result ? t('title-daily-try-again') : t('title-descend')}
    </Button>
    <Button icon={icons.leaderboard} key="l" onclick={() => (isRanking = true)}>
      {t('title-daily-board')}
    </Button>
    {#if result}<SubmitButton run={result.best_run} />{/if}
    <Button key="Escape" onclick={onclose}>{t('button-back')}</Button>
  {/snippet}
</Modal>

{#if isRanking}<RankingsDialog day={daily.day} onclose={() => (isRanking = false)} />{/if}

<style>
  .columns {
    --alcove-height: 15rem;
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr) minmax(0, 1.1fr);
    gap: 0.8rem;
  }

  .day {
    display: grid;
    gap: 0.7rem;
    align-content: start;
  }

  .caps {
    margin: 0.4rem 0 0;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    font-size: max(2.6rem, 44px);
    line-height: 1;
  }

  .terms {
    grid-column: 1 / -1;
    text-align: center;
    text-wrap: balance;
  }

  @media (orientation: portrait) {
    .columns {
      --alcove-height: 10rem;
      grid-template-columns: minmax(0, 1fr);
    }
    .terms {
      grid-row: 2;
    }
  }
</style>
