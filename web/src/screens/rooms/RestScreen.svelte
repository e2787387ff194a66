<script lang="ts">
  import { icons } from '../../art/icons';
  import { CAMP } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { RestView, RunView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import { compact } from '../../text/format';
  import { figure, marked, t } from '../../text/messages';
  import Card from '../../ui/Card.svelte';
  import RelicPicker from './RelicPicker.svelte';
  import Room from './Room.svelte';

  const { rest, run }: { rest: RestView; run: RunView } = $props();
  const session = useSession();

  let tempering = $state(false);

  const mostParries = $derived(Math.max(run.parries, run.stats.max_parries));

  function carvingText(faces: number): string {
    const offer = marked('rooms-carve-text', { faces });
    if (run.carving_cap === null) return offer;
    const soFar = marked('rooms-carved-so-far', {
      carved: run.carved_faces,
      most: run.carving_cap,
    });
    return `${offer}\n${soFar}`;
  }

  function temper(slot: number): void {
    tempering = false;
    void session.send({ type: 'temper', slot });
  }
</script>

<Room
  title={t('rooms-rest-site')}
  story={t('rooms-rest-story')}
  --choices-width={rest.carving_faces === null ? undefined : '52rem'}
>
  {#snippet scene()}<RoomScene
      setting={CAMP}
      {run}
      hero={{ place: [950, 690, 250], posture: 'kneeling' }}
    />{/snippet}
  <div class="tasks" role="group" aria-label={t('rooms-tasks')}>
    <Card
      name={t('rooms-rest')}
      text={rest.healing > 0
        ? marked('rooms-rest-heals', { hp: figure(rest.healing, compact) })
        : marked('rooms-rest-unhurt')}
      icon={icons.heal}
      tint="blood"
      key="1"
      onchoose={() => session.send({ type: 'rest' })}
    />
    <Card
      name={t('rooms-temper')}
      text={marked('rooms-temper-text')}
      icon={icons.temper}
      tint="ember"
      key="2"
      refusal={rest.temper_slots.length > 0 ? null : t('rooms-temper-refusal')}
      onchoose={() => (tempering = true)}
    />
    <Card
      name={t('rooms-drill')}
      text={marked('rooms-drill-text', { parries: run.parries, most: mostParries })}
      icon={icons.parry}
      tint="iron"
      key="3"
      refusal={rest.regain_parry_refusal}
      onchoose={() => session.send({ type: 'regain_parry' })}
    />
    {#if rest.carving_faces !== null}
      <Card
        name={t('rooms-carve')}
        text={carvingText(rest.carving_faces)}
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
