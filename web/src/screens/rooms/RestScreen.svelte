<script lang="ts">
  import { icons } from '../../art/icons';
  import { CAMP } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { RestView, RunView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Card from '../../ui/Card.svelte';
  import { compact, counted } from '../../text/format';
  import RelicPicker from './RelicPicker.svelte';
  import Room from './Room.svelte';

  const { rest, run }: { rest: RestView; run: RunView } = $props();
  const session = useSession();

  let tempering = $state(false);

  const carvedSoFar = $derived(
    run.carving_cap === null ? '' : `\nYou have carved ${run.carved_faces} of ${run.carving_cap}.`,
  );

  function temper(slot: number): void {
    tempering = false;
    void session.send({ type: 'temper', slot });
  }
</script>

<Room
  title="Rest Site"
  story="Someone left a fire burning. It will last for one task."
  --choices-width={rest.carving_faces === null ? undefined : '52rem'}
>
  {#snippet scene()}<RoomScene
      setting={CAMP}
      {run}
      hero={{ place: [950, 690, 250], posture: 'kneeling' }}
    />{/snippet}
  <div class="tasks" role="group" aria-label="Tasks">
    <Card
      name="Rest"
      text={rest.healing > 0
        ? `Heal ${compact(rest.healing)} HP.`
        : 'You are unhurt. Sit a while, and move on.'}
      icon={icons.heal}
      tint="blood"
      key="1"
      onchoose={() => session.send({ type: 'rest' })}
    />
    <Card
      name="Temper"
      text="Raise one of your relics a level."
      icon={icons.temper}
      tint="ember"
      key="2"
      refusal={rest.temper_slots.length > 0 ? null : 'No relic of yours can be tempered.'}
      onchoose={() => (tempering = true)}
    />
    <Card
      name="Drill"
      text={`Regain a Parry.\nYou have ${run.parries} of ${Math.max(run.parries, run.stats.max_parries)}.`}
      icon={icons.parry}
      tint="iron"
      key="3"
      refusal={rest.regain_parry_refusal}
      onchoose={() => session.send({ type: 'regain_parry' })}
    />
    {#if rest.carving_faces !== null}
      <Card
        name="Carve"
        text={`Carve ${counted(rest.carving_faces, 'face')} to a value of your choice.${carvedSoFar}`}
        icon={icons.carve}
        tint="bone"
        key="4"
        onchoose={() => session.send({ type: 'carve' })}
      />
    {/if}
  </div>
</Room>

{#if tempering}
  <RelicPicker
    relics={run.relics}
    slots={rest.temper_slots}
    onpick={temper}
    oncancel={() => (tempering = false)}
  />
{/if}

<style>
  .tasks {
    --card-art: 7.5rem;
    --card-width: 100%;
    display: flex;
    gap: 1rem;
    justify-content: center;
  }

  @media (orientation: portrait) {
    .tasks {
      flex-direction: column;
      gap: 0.6rem;
    }
  }
</style>
