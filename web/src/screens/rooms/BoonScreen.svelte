<!-- @component The choice of boons that opens a run. -->
<script lang="ts">
  import { itemTint } from '../../art/item-tint';
  import { GATE } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { RunView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Card from '../../ui/Card.svelte';
  import Room from './Room.svelte';

  const { run }: { run: RunView } = $props();
  const session = useSession();
</script>

<Room
  title="The Gatekeeper"
  story="“Nobody goes down empty-handed. Take one.”"
  --choices-width="46rem"
  --scene-height="9rem"
>
  {#snippet scene()}
    <RoomScene setting={GATE} {run} hero={{ place: [985, 700, 230], posture: 'standing' }} />
  {/snippet}
  <div role="group" aria-label="Boons on offer">
    {#each run.boon_offer as boon, choice (boon.id)}
      <Card
        name={boon.name}
        text={boon.text}
        icon={boon.icon}
        tint={itemTint(boon)}
        kind={boon.has_price ? 'Boon with a price' : 'Boon'}
        rarity={boon.has_price ? 'rare' : 'common'}
        key={String(choice + 1)}
        onchoose={() => session.send({ type: 'take_boon', choice })}
      />
    {/each}
  </div>
</Room>

<style>
  div {
    --card-art: 7.5rem;
    --card-width: min(100%, 15rem);
    display: flex;
    gap: 1rem;
    justify-content: center;
  }

  @media (orientation: portrait) {
    div {
      flex-direction: column;
      gap: 0.5rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    div {
      --card-art: 3.5rem;
    }
  }
</style>
