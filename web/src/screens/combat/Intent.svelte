<!-- @component What an enemy does this turn, and under it how soon it attacks. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import type { Countdown, IntentView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import { plain } from '../../text/marks';
  import { marked, paragraph, t } from '../../text/messages';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import { termTip } from '../../ui/codex-lookup';
  import type { Tip } from '../../ui/tooltip.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import { blowsInWords, blowsLabel, deedLook, isBlow } from './deeds';
  import { lines } from './status-text';

  interface Props {
    /** The enemy's name. */
    of: string;
    intent: IntentView;
    countdown: Countdown | null;
  }

  const { of, intent, countdown }: Props = $props();
  const session = useSession();

  const attacking = $derived(intent.deeds.some(isBlow));
  /** A lesser blow leaves the main attack still to come. */
  const coming = $derived(attacking && countdown?.turns === 1 ? null : countdown);
  const tip: Tip = $derived({
    title: intent.name,
    kind: t('combat-intent-timing'),
    text: lines(...intent.deeds.map(({ text }) => text), coming && countdownLine(coming)),
    note: intent.deeds
      .flatMap((deed) =>
        'interference' in deed ? deed.interference : 'status' in deed ? deed.status : [],
      )
      .map((id) => termTip(session.codex, id))
      .map(({ title, text }) => t('labelled', { label: title, value: text }))
      .join('\n'),
  });

  function countdownLine({ turns, limit, damage, hits, delayed }: Countdown): string {
    return paragraph([
      marked('combat-countdown', { blows: blowsInWords(damage, hits), turns, limit }),
      delayed && marked('combat-countdown-delayed'),
    ]);
  }
</script>

<WithTooltip {tip} label={t('combat-intent', { enemy: of, name: tip.title, text: tip.text })}>
  <span class="intent" data-part="intent">
    <span class={['deeds', { attacking }]}>
      {#each intent.deeds.map(deedLook) as { icon, tint, figure }, index (index)}
        <span class="deed">
          <Icon name={icon} {tint} />{#if figure}<b>{figure}</b>{/if}
        </span>
      {/each}
      <span class="name">{intent.name}</span>
    </span>
    {#if coming}
      <span class={['countdown', { soon: coming.turns <= 2 }]}>
        <span>
          <Icon name={icons.attack} />
          <span class="spelled">{plain(blowsInWords(coming.damage, coming.hits))}</span>
          <b class="brief">{blowsLabel(coming.damage, coming.hits)}</b>
        </span>
        <span>
          <BoldMarks text={marked('combat-countdown-turns', { turns: coming.turns })} />
        </span>
      </span>
    {/if}
  </span>
</WithTooltip>

<style>
  .intent {
    position: relative;
    z-index: 1;
    display: grid;
    place-items: end center;
    min-width: 3rem;
    min-height: 3rem;
  }

  .deeds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45rem;
    justify-content: center;
    padding: 0.25rem 0.6rem 0.15rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.5rem;
    background: #0f0b14ee;
    box-shadow: 0 0.2rem 0.6rem #000;
  }

  .attacking {
    border-color: var(--harm);
    border-radius: 0.1rem 0.9rem;
    background: #36090fee;
    box-shadow: 0 0 1rem #e0302a99;
  }
  .deed {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    font-size: 1.75rem;
    line-height: 1;
  }
  .deed b {
    font-size: 0.82em;
  }
  .name {
    width: 100%;
    white-space: nowrap;
    color: var(--text-dim);
    font-size: calc(0.88rem * var(--text-scale));
    line-height: 1.15;
  }
  .attacking .name {
    color: #ffc9bf;
  }

  .countdown {
    padding: 0 0.5rem;
    border: 1px solid var(--gold-dim);
    border-top: 0;
    border-radius: 0 0 0.4rem 0.4rem;
    background: #0f0b14ee;
    color: var(--text-dim);
    font-size: calc(0.98rem * var(--text-scale));
    white-space: nowrap;
  }

  .brief {
    display: none;
  }

  .soon {
    color: #ffb48a;
  }

  /* The tint of interference is too dark for so small an icon. */
  span :global(svg[data-tint='shadow']) {
    --tint: var(--hex);
  }

  @container enemy (width < 11rem) {
    .countdown {
      display: grid;
      line-height: 1.05;
    }
  }

  @container enemy (width < 8rem) {
    .deeds {
      gap: 0 0.2rem;
      padding: 0.2rem 0.3rem;
    }
    .deed {
      font-size: 1.3rem;
    }
    .name {
      display: none;
    }
    .countdown {
      padding: 0 0.2rem;
      font-size: 0.85rem;
    }
  }

  @container enemy (width < 5.5rem) {
    .spelled {
      display: none;
    }
    .brief {
      display: inline;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .deeds {
      padding: 0.15rem 0.4rem;
    }
    .deed {
      font-size: 1.3rem;
    }
    .countdown {
      display: grid;
      font-size: 0.9rem;
      line-height: 1.05;
    }

    /* Over its creature, it has room for one line only. */
    @container enemy (width <= 15rem) {
      .name {
        display: none;
      }
      .countdown {
        display: block;
      }
    }

    @container enemy (width < 11rem) {
      .spelled {
        display: none;
      }
      .brief {
        display: inline;
      }
    }
  }
</style>
