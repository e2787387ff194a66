<!-- @component The choice of boons that opens a run. -->
<script lang="ts">
  import { itemTint } from '../../art/item-tint';
  import { GATE } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { RunView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import Card from '../../ui/Card.svelte';
  import CardRow from './CardRow.svelte';
  import Room from './Room.svelte';

  const { run }: { run: RunView } = $props();
  const session = useSession();
</script>

<Room
  title={t('rooms-gatekeeper')}
  story={t('rooms-gatekeeper-greeting')}
  --choices-width="46rem"
  --scene-height="9rem"
>
  {#snippet scene()}
    <RoomScene setting={GATE} {run} hero={{ place: [985, 700, 230], posture: 'standing' }} />
  {/snippet}
  <CardRow label={t('rooms-boons')}>
    {#each run.boon_offer as boon, choice (boon.id)}
      <Card
        name={boon.name}
        text={boon.text}
        icon={boon.icon}
        tint={itemTint(boon)}
        kind={t('rooms-boon-kind', { priced: boon.has_price })}
        rarity={boon.has_price ? 'rare' : 'common'}
        key={String(choice + 1)}
        onchoose={() => session.send({ type: 'take_boon', choice })}
      />
    {/each}
  </CardRow>
</Room>
