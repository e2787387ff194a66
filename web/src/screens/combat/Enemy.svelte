<script lang="ts">
  import Figure, { type Pose } from '../../art/Figure.svelte';

  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { CurseView, EnemyView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { paragraph, t } from '../../text/messages';
  import { tooltip } from '../../ui/tooltip.svelte';
  import Bust from './Bust.svelte';
  import { isBlow } from './deeds';
  import EnemyPlate from './EnemyPlate.svelte';
  import Intent from './Intent.svelte';
  import type { Plan } from './plan.svelte';
  import ScalingSheet from './ScalingSheet.svelte';
  import { healthLine } from './status-text';
  import { useTargeting } from './targeting.svelte';

  interface Props {
    enemy: EnemyView;
    position: number;
    plan: Plan;
    curse: CurseView | null;
  }

  const { enemy, position, plan, curse }: Props = $props();
  const { stage, playback, preferences } = useSession();
  const targeting = useTargeting();

  const spot = $derived(spots.fighter({ enemy: position }));
  const targeted = $derived(plan.target === position && enemy.hp > 0);
  const preview = $derived(playback.playing ? undefined : plan.against(enemy));
  const guarded = $derived(enemy.hp > 0 && enemy.offers.length === 0);
  const label = $derived(
    paragraph([
      t('combat-target', {
        name: enemy.name,
        health: healthLine(enemy.hp, enemy.max_hp, enemy.block),
      }),
      guarded && t('combat-guarded-spoken'),
      !guarded && preview?.lethal && t('combat-lethal-spoken', { targeted }),
      !guarded && preview?.rises && t('combat-rises-spoken'),
    ]),
  );
  const pose: Pose = $derived.by(() => {
    // While events play, an enemy stays up through the blow that kills it, until its death is shown.
    if (stage.fallen.includes(spot) || (enemy.hp === 0 && !enemy.intent)) return 'dead';
    return enemy.intent?.deeds.some(isBlow) ? 'windup' : 'idle';
  });

  const guardedTip = $derived({ title: t('combat-guarded'), text: t('combat-guarded-tip') });

  function pick(): void {
    if (guarded) return;
    if (targeting.wants === 'target') targeting.pickTarget(position);
    else plan.target = position;
  }
</script>

{#snippet fallenHero()}
  {#if curse}<Bust archetype={curse.echo.archetype} cursed />{/if}
{/snippet}

<li
  class={[enemy.rank, { fallen: pose === 'dead', entering: stage.isBossEntering, curse }]}
  inert={pose === 'dead'}
>
  <div class="stand">
    <div class="above">
      {#if enemy.intent}<Intent
          of={enemy.name}
          intent={enemy.intent}
          countdown={enemy.countdown}
        />{/if}
    </div>
    <button
      type="button"
      class={['body', { targeted, wanted: targeting.wants === 'target' }]}
      aria-label={label}
      aria-pressed={targeted}
      aria-disabled={guarded}
      data-part="target"
      onclick={pick}
      {@attach guarded && tooltip(() => guardedTip, 'tap')}
    >
      <Spot name={spot} text="within" lively>
        <Figure
          icon={enemy.icon}
          tint={enemy.tint}
          stature={enemy.rank}
          {pose}
          gait={enemy.gait}
          cursed={curse !== null}
          children={curse ? fallenHero : undefined}
        />
      </Spot>
      {#if guarded}
        <b class="tag"><Icon name={icons.block} /> <span>{t('combat-guarded')}</span></b>
      {:else if preview?.rises}
        <b class="tag"><Icon name={icons.heal} /> <span>{t('combat-rises')}</span></b>
      {:else if preview?.lethal}<b class="tag lethal">
          <Icon name={icons.skull} /> <span>{t('combat-lethal', { targeted })}</span>
        </b>{/if}
    </button>
  </div>
  <div class="plate">
    <EnemyPlate
      {enemy}
      {position}
      {targeted}
      keystones={curse?.echo.keystone_cards ?? []}
      atRisk={targeted ? preview?.total_taken : 0}
    />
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
    --share: 0.96;
    flex: 1.3;
    max-width: 19rem;
  }
  .boss {
    --share: 1;
    flex: 1.7;
    max-width: 27rem;
    animation: none;
  }

  .stand {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    container-type: size;
  }
  .curse .above {
    margin-bottom: 11cqh;
  }

  .body {
    --figure-size: min(94cqw, (100cqh - 4.6rem * var(--text-scale)) * var(--share, 0.88));
    position: relative;
    flex: none;
  }

  .curse .body {
    --figure-size: min(94cqw, 89cqh - 3.4rem * var(--text-scale));
  }

  /* Four corner brackets mark the target. */
  .body::after {
    --corner: linear-gradient(#000 0 0);
    position: absolute;
    inset: 2% -2% 0;
    z-index: 1;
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
  li:not(:only-child, .fallen, .entering) .body.targeted::after {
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
    z-index: 1;
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    background: #2b3b57;
    box-shadow: 0 0.1rem 0.4rem #000;
    width: max-content;
    max-width: 100%;
    font-size: calc(0.9rem * var(--text-scale));
    line-height: 1.15;
    translate: -50%;
  }

  /* Not red, which would read as an attack. */
  .lethal {
    background: var(--heal);
    color: var(--night);
  }

  /* Apart, or they would share one layer as tall as the creature between them. */
  .above,
  .plate {
    z-index: 1;
    will-change: transform;
  }

  .boss.entering .body {
    animation: descend calc(0.52s * var(--pace)) cubic-bezier(0.7, 0, 1, 0.6);
  }

  .entering :is(.plate, .above, .tag),
  .fallen .plate,
  .fallen .above {
    opacity: 0;
    transition: opacity calc(0.4s * var(--pace));
  }

  @container enemy (width < 7.5rem) {
    .tag span {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    li,
    .elite,
    .boss {
      max-width: 24rem;
    }
    .body {
      --figure-size: min(94cqw, 100cqh - 3.6rem);
    }

    /* Where there is room, the intent stands beside its creature instead of over it. */
    @container enemy (width > 15rem) {
      .stand {
        flex-direction: row-reverse;
        gap: 0.5rem;
        justify-content: center;
      }
      .body,
      .curse .body {
        --figure-size: min(42cqw, 90cqh);
        align-self: end;
      }
      .curse .above {
        margin: 0;
      }
    }
  }

  @keyframes descend {
    from {
      transform: translateY(-45%) scale(1.9);
      opacity: 0;
    }
  }

  @keyframes arrive {
    from {
      transform: translateY(-1.5rem) scale(0.8);
      opacity: 0;
    }
  }
</style>
