<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { BATTLEFIELD, CAMP, STALL, TREASURY } from '../../art/scenery/rooms/room-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { Setting } from '../../art/scenery/rooms/setting';
  import type {
    RelicChoice,
    RewardView,
    Room as RoomKind,
    RunView,
    UpgradeView,
  } from '../../generated/protocol';
  import CardIcon from '../../items/CardIcon.svelte';
  import { goodsOf } from '../../items/goods';
  import ItemCard from '../../items/ItemCard.svelte';
  import { changesADie } from '../../pool/offer';
  import PoolDialog from '../../pool/PoolDialog.svelte';
  import { useSession } from '../../session/session.svelte';
  import { compact, signed } from '../../text/format';
  import { figure, marked, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import CardRow from './CardRow.svelte';
  import RelicPicker from './RelicPicker.svelte';
  import Room from './Room.svelte';

  const { reward, run }: { reward: RewardView; run: RunView } = $props();
  const session = useSession();

  const PLACES: Partial<Record<RoomKind, [title: () => string, setting: Setting]>> = {
    fight: [() => t('rooms-spoils'), BATTLEFIELD],
    treasure: [() => t('rooms-treasure'), TREASURY],
    rest: [() => t('rooms-rest-site'), CAMP],
    shop: [() => t('rooms-pedlar'), STALL],
  };
  const ELSEWHERE = [() => t('rooms-spoils'), TREASURY] as const;
  const [title, setting] = $derived((run.room && PLACES[run.room]) ?? ELSEWHERE);

  let needsRoom: { choice: number; relic: RelicChoice } | null = $state(null);

  /** One choice is shown at a time, and the relics come first. */
  const upgrades = $derived(reward.relics.length > 0 ? [] : reward.upgrades);

  const isChoiceOfValue = $derived(
    upgrades.length > 1 && upgrades.every(({ kind }) => kind === 'carving'),
  );
  /** The choices for which the pool is shown. It opens by itself if they are all that there is. */
  let placing: number[] = $derived.by(() => {
    const isAllThereIs = isChoiceOfValue || (upgrades.length === 1 && upgrades.every(changesADie));
    return isAllThereIs && !session.isReplay ? [...upgrades.keys()] : [];
  });
  const placed = $derived(
    upgrades.filter((_, choice) => placing.includes(choice)).filter(changesADie),
  );

  function takeUpgrade(offer: UpgradeView, choice: number): void {
    if (changesADie(offer)) placing = [choice];
    else void session.send({ type: 'take_upgrade', choice });
  }

  function temperNote({ level }: { level: number }): string | undefined {
    return level > 1 ? t('rooms-tempers-yours', { level }) : undefined;
  }

  function take(choice: number, replace?: number): void {
    needsRoom = null;
    void session.send({ type: 'take_relic', choice, replace });
  }

  function choose(relic: RelicChoice, choice: number): void {
    if (relic.slots.length > 0) needsRoom = { choice, relic };
    else take(choice);
  }
</script>

<Room
  title={title()}
  --choices-width={reward.relics.length + upgrades.length > 0 ? '46rem' : '30rem'}
  --scene-height="9rem"
>
  {#snippet scene()}
    <RoomScene {setting} {run} hero={{ place: [975, 690, 230], posture: 'standing' }} />
  {/snippet}
  <ul class="loot">
    {#if reward.gold > 0}
      <li>
        <span class="icon"><Icon name={icons.gold} tint="gold" /></span><b>
          {t('rooms-gold-found', { gold: signed(reward.gold) })}
        </b>
      </li>
    {/if}
    {#each reward.found as card, index (index)}
      <li><span class="icon"><CardIcon {card} noun="consumable" /></span><b>{card.name}</b></li>
    {/each}
  </ul>
  {#if reward.waiting[0]}
    <ItemCard
      item={reward.waiting[0]}
      noun="consumable"
      row
      key="t"
      refusal={reward.take_consumable_refusal}
      onchoose={() => session.send({ type: 'take_consumable' })}
    />
  {/if}
  {#if reward.relics.length > 0}
    <h2>
      {t('rooms-choose-relic')}
      {#if reward.more_choices > 0}<small class="flavour">
          {t('rooms-more-choices', { count: reward.more_choices })}
        </small>{/if}
    </h2>
    <CardRow label={t('rooms-relics')}>
      {#each reward.relics as relic, choice (relic.id)}
        <ItemCard
          item={relic}
          noun="relic"
          key={String(choice + 1)}
          refusal={relic.refusal}
          onchoose={() => choose(relic, choice)}
          kind={temperNote(relic)}
        />
      {/each}
    </CardRow>
  {/if}
  {#if upgrades.length > 0}
    <h2>
      {t('rooms-choose-upgrade')}
      {#if reward.more_upgrades > 0}<small class="flavour">
          {t('rooms-more-choices', { count: reward.more_upgrades })}
        </small>{/if}
    </h2>
    <CardRow label={t('rooms-upgrades')}>
      {#if isChoiceOfValue}
        <Card
          name={t('rooms-carving')}
          text={marked('rooms-carving-text')}
          icon={icons.carve}
          tint="bone"
          key="1"
          onchoose={() => (placing = [...upgrades.keys()])}
        />
      {/if}
      {#each isChoiceOfValue ? [] : upgrades as offer, choice (choice)}
        <ItemCard
          {...goodsOf(offer)}
          key={String(choice + 1)}
          refusal={offer.refusal}
          kind={offer.kind === 'relic' ? temperNote(offer.relic) : undefined}
          onchoose={() => takeUpgrade(offer, choice)}
        />
      {/each}
    </CardRow>
  {/if}
  {#snippet actions()}
    {#if reward.relics.length > 0}
      <Button key="k" onclick={() => session.send({ type: 'skip_relics' })}>
        <BoldMarks
          text={marked('rooms-skip-for-gold', { gold: figure(reward.skip_gold, compact) })}
        />
      </Button>
    {:else if upgrades.length > 0}
      <Button key="k" onclick={() => session.send({ type: 'leave' })}>{t('rooms-pass-by')}</Button>
    {:else}
      <Button variant="primary" key="Enter" onclick={() => session.send({ type: 'leave' })}>
        {t('rooms-continue')}
      </Button>
    {/if}
  {/snippet}
</Room>

{#if placed.length > 0}
  <PoolDialog
    {run}
    offers={placed}
    oncommit={(offer, die, face) =>
      session.send({ type: 'take_upgrade', choice: placing[offer] ?? 0, die, face })}
    onclose={() => (placing = [])}
  />
{/if}

{#if needsRoom}
  {const { choice, relic } = $derived(needsRoom)}
  <RelicPicker
    relics={run.relics}
    slots={relic.slots}
    incoming={relic.name}
    onpick={(slot) => take(choice, slot)}
    oncancel={() => (needsRoom = null)}
  />
{/if}

<style>
  .loot {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    justify-content: center;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.2rem 1.2rem 0.2rem 0.8rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.5rem;
    background: var(--panel);
    font-size: calc(1.35rem * var(--text-scale));
    animation: tumble calc(0.45s * var(--pace, 1)) ease-out;
  }

  .icon {
    display: grid;
    font-size: 2.95rem;
  }
  h2 {
    margin-top: 0.5rem;
    color: var(--text);
    font-size: 1.3rem;
    text-align: center;
  }
  small {
    display: block;
    font: italic 500 calc(1rem * var(--text-scale)) var(--text-face);
  }

  @media (orientation: landscape) and (max-height: 500px) {
    h2 {
      margin-top: 0;
    }
  }

  @keyframes tumble {
    from {
      transform: translateX(-8rem) rotate(-12deg) scale(0.5);
      opacity: 0;
    }
  }
</style>
