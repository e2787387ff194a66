<script lang="ts">
  import Figure, { type Pose } from '../../art/Figure.svelte';
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { CurseView, EnemyView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import Explained from '../../ui/Explained.svelte';
  import HealthBar from '../../ui/HealthBar.svelte';
  import { useAim } from '../run/aim.svelte';
  import CardIcon from '../run/CardIcon.svelte';
  import Badge from './Badge.svelte';
  import { isBlow } from './deeds';
  import Intent from './Intent.svelte';
  import type { Plan } from './plan.svelte';
  import ScalingSheet from './ScalingSheet.svelte';
  import Statuses from './Statuses.svelte';

  interface Props {
    enemy: EnemyView;
    position: number;
    plan: Plan;
    curse: CurseView | null;
  }

  const { enemy, position, plan, curse }: Props = $props();
  const { stage, playback, preferences } = useSession();
  const aim = useAim();

  const spot = $derived(spots.fighter({ enemy: position }));
  const targeted = $derived(plan.target === position && enemy.hp > 0);
  const preview = $derived(playback.playing ? undefined : plan.against(enemy));
  const pose: Pose = $derived.by(() => {
    const staged = stage.poses[spot];
    if (staged) return staged;
    if (enemy.hp === 0) return 'dead';
    return enemy.intent?.deeds.some(isBlow) ? 'windup' : 'idle';
  });

  function pick(): void {
    if (aim.wants === 'target') aim.pickTarget(position);
    else plan.target = position;
  }
</script>

<li class={[enemy.rank, { fallen: pose === 'dead', curse }]} inert={pose === 'dead'}>
  <div class="stand">
    <div class="above">
      {#if enemy.intent}<Intent intent={enemy.intent} countdown={enemy.countdown} />{/if}
    </div>
    <button
      type="button"
      class={['body', { targeted, wanted: aim.wants === 'target' }]}
      aria-label="Target {enemy.name}"
      aria-pressed={targeted}
      disabled={enemy.offers.length === 0}
      onclick={pick}
    >
      <Spot name={spot} text="within">
        <Figure
          icon={enemy.icon}
          tint={enemy.tint}
          stature={enemy.rank}
          {pose}
          cursed={curse !== null}
        />
      </Spot>
      {#if enemy.hp > 0 && enemy.offers.length === 0}
        <b class="tag"><Icon name={icons.block} /> <span>Guarded</span></b>
      {:else if preview?.lethal}<b class="tag lethal">
          <Icon name={icons.skull} /> <span>Lethal</span>
        </b>{/if}
    </button>
  </div>
  <div class="plate">
    <Explained
      tip={{ title: enemy.name, kind: enemy.summoned ? 'Summon' : enemy.rank, text: enemy.text }}
    >
      <span class={['name', { targeted }]}>{enemy.name}</span>
    </Explained>
    <HealthBar
      hp={enemy.hp}
      maxHp={enemy.max_hp}
      block={enemy.block}
      atRisk={targeted ? preview?.hp_taken : 0}
    />
    <div class="badges">
      {#each curse?.echo.keystone_cards ?? [] as card (card.id)}
        <Spot name={spots.source({ enemy: position }, { kind: 'skill', id: card.id })}>
          <CardIcon {card} noun="keystone" />
        </Spot>
      {/each}
      {#if enemy.traits}
        <Spot name={spots.source('hero', { kind: 'enemy', id: enemy.id })}>
          <Badge icon={icons.warning} tint="gold" tip={{ title: 'Trait', text: enemy.traits }} />
        </Spot>
      {/if}
      <Statuses statuses={enemy.statuses} />
    </div>
  </div>
  {#if preferences.showScaling}<ScalingSheet scaling={enemy.scaling} />{/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
    max-width: 15rem;
    container: enemy / inline-size;
    animation: arrive calc(0.5s * var(--pace)) ease-out;
  }

  .elite {
    --share: 0.93;
    flex: 1.3;
    max-width: 19rem;
  }
  .boss {
    --share: 1;
    flex: 1.7;
    max-width: 27rem;
    animation-duration: calc(1.2s * var(--pace));
  }

  .stand {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    container-type: size;
  }
  .curse .above {
    margin-bottom: 12cqh;
  }

  .body {
    --figure-size: min(94cqw, (100cqh - 4.6rem) * var(--share, 0.82));
    position: relative;
    flex: none;
  }

  .curse .body {
    --figure-size: min(94cqw, 88cqh - 3.6rem);
  }

  /* Four corner brackets mark the target. */
  .body::after {
    --corner: linear-gradient(#000 0 0);
    position: absolute;
    inset: 2% -2% 0;
    border: 0.18rem solid var(--gold);
    border-radius: 0.4rem;
    content: '';
    mask:
      var(--corner) 0 0,
      var(--corner) 100% 0,
      var(--corner) 0 100%,
      var(--corner) 100% 100%;
    mask-repeat: no-repeat;
    mask-size: 12% 12%;
    opacity: 0;
  }

  .body:hover::after {
    opacity: 0.45;
  }
  li:not(:only-child, .fallen) .body.targeted::after {
    opacity: 1;
  }
  .body.wanted::after {
    border-color: var(--heal);
    opacity: 1;
  }

  .tag {
    position: absolute;
    bottom: 0.2rem;
    left: 50%;
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    background: #2b3b57;
    box-shadow: 0 0.1rem 0.4rem #000;
    font-size: 0.9rem;
    white-space: nowrap;
    translate: -50%;
  }

  .lethal {
    background: #8a1620;
  }

  .plate {
    position: relative;
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    width: 92%;
    margin: 0.2rem auto 0;
  }
  .name {
    font: 700 clamp(0.66rem, 8.5cqw, 1.25rem) / 1.05 var(--display-face);
    text-shadow: var(--lift);
  }
  .name.targeted {
    color: var(--gold);
  }

  .badges {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    justify-content: center;
    min-height: 1.6rem;
    font-size: 1.6rem;
    line-height: 0;
  }

  .fallen .plate,
  .fallen .above {
    opacity: 0;
    transition: opacity calc(0.4s * var(--pace));
  }

  @container enemy (width < 6rem) {
    .tag span {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      transform: translateY(-1.5rem) scale(0.8);
      opacity: 0;
    }
  }
</style>
