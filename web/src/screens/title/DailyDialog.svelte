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
  import ArchFrame from '../../ui/ArchFrame.svelte';
  import Button from '../../ui/Button.svelte';
  import FactList from '../../ui/FactList.svelte';
  import Modal from '../../ui/Modal.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import { counted, exact } from '../../text/format';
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
      ? `${exact(result.best_score)} in ${counted(result.attempts, 'try', 'tries')}`
      : 'None yet',
  );
  let isRanking = $state(false);

  /** The dialog would start on a skill, and cover itself with that skill's tooltip. */
  function takeFocus(button: HTMLElement): void {
    queueMicrotask(() => button.focus());
  }
</script>

<Modal title="The daily run" {onclose} --modal-width="76rem" --panel-padding="1rem">
  <div class="columns">
    <div class="day">
      <ArchFrame>
        <ThroneRoom zoom={2.1} rays="gold">
          <HeroFigure {archetype} posture="standing" />
        </ThroneRoom>
      </ArchFrame>
      <FactList
        facts={[
          ['Day (UTC)', dayOfDaily(daily.day)],
          ['Time left', left],
          ['Your best', best],
        ]}
      />
    </div>
    <TitledPanel title="You are {archetype.name}">
      <p><RulesText text={archetype.text} /></p>
      <p class="caps">Today’s skills, in place of yours</p>
      <ul aria-label="Skills">
        {#each keystones as card (card.id)}<li><CardIcon {card} noun="keystone" /></li>{/each}
        {#each skills as card (card.id)}<li><CardIcon {card} noun="skill" /></li>{/each}
      </ul>
    </TitledPanel>
    <TitledPanel title="On the throne: {echo.name}"><EchoSheet {echo} /></TitledPanel>
    <p class="terms flavour">
      Everyone has the same seed, hero and echo. Play as often as you like: your best score counts.
      It pays no Skill Points, and leaves your own echo on its throne.
    </p>
  </div>
  {#snippet actions()}
    <Button
      variant="primary"
      key="Enter"
      onclick={() => session.send({ type: 'new_daily_run' })}
      {@attach takeFocus}
    >
      {result ? 'Try again' : 'Descend'}
    </Button>
    <Button icon={icons.leaderboard} key="l" onclick={() => (isRanking = true)}>
      Today’s board
    </Button>
    {#if result}<SubmitButton run={result.best_run} />{/if}
    <Button key="Escape" onclick={onclose}>Back</Button>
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
