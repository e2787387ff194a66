<!-- @component The build in full: its hand levels, its relics, which can be moved here, and what it began with. -->
<script lang="ts">
  import type { RunView } from '../../generated/protocol';
  import { kindLine } from '../../items/card-tip';
  import CardIcon from '../../items/CardIcon.svelte';
  import HandLevels from '../../items/HandLevels.svelte';
  import { useSession } from '../../session/session.svelte';
  import { packsLine } from '../../text/format';
  import { paragraph, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { RelicMoves } from './relic-moves.svelte';

  const { run, onclose }: { run: RunView; onclose: () => void } = $props();
  const moves = new RelicMoves(useSession());

  const lasting = $derived([
    { kind: t('run-knack'), card: run.knack },
    { kind: t('run-boon'), card: run.boon },
    { kind: t('run-challenge'), card: run.challenge },
    ...run.difficulty_rules.map((card, index) => ({
      kind: t('career-difficulty-level', { level: index + 1 }),
      card,
    })),
  ]);

  const STEPS = [
    { step: -1, way: 'left', arrow: '↑' },
    { step: 1, way: 'right', arrow: '↓' },
  ];
</script>

<Modal title={t('run-your-build')} {onclose} --modal-width="52rem">
  <HandLevels {run} />
  <ol aria-label={t('run-relic-order')}>
    {#each run.relics as relic, slot (relic.id)}
      <li>
        <span class="icon"><CardIcon card={relic} noun="relic" /></span>
        <p>
          <b>{relic.name}</b>
          <small class="caps">{kindLine(relic, 'relic')}</small><br />
          <RulesText text={relic.text} />
          {#if relic.charges > 0}<i>{t('run-charges', { count: relic.charges })}</i>{/if}
        </p>
        {#each moves.areAllowed ? STEPS : [] as { step, way, arrow } (step)}
          <Button
            aria-label={t('run-move-relic', { name: relic.name, way })}
            aria-disabled={!run.relics[slot + step]}
            onclick={() => moves.move(slot, slot + step)}
          >
            {arrow}
          </Button>
        {/each}
      </li>
    {/each}
  </ol>
  <p class="flavour slots">
    {paragraph([
      t('run-relic-slots', { count: run.relics.length, slots: run.stats.relic_slots }),
      run.relics_move && !moves.areAllowed && t('run-relics-move-later'),
    ])}
  </p>
  {#each lasting as { kind, card }, index (index)}
    {#if card}
      <p class="lasting">
        <b>{card.name}</b> <small class="caps">{kind}</small><br />
        <RulesText text={card.text} />
      </p>
    {/if}
  {/each}
  {#if run.packs.length > 0}<p class="flavour lasting">
      {t('run-played-with', { packs: packsLine(run.packs) })}
    </p>{/if}
  {#snippet actions()}<Button key="." data-start onclick={onclose}>
      {t('button-close')}
    </Button>{/snippet}
</Modal>

<style>
  li {
    --button-padding: 0.95rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.35rem 0;
    border-top: 1px solid #f3cf7a1f;
  }
  .icon {
    display: grid;
    font-size: 2.95rem;
  }
  li p {
    flex: 1;
    line-height: 1.15;
  }
  b {
    color: var(--gold);
  }
  i {
    color: var(--chips);
  }
  .lasting {
    padding-top: 0.35rem;
    border-top: 1px solid #f3cf7a1f;
    line-height: 1.15;
  }
  .slots {
    text-align: center;
  }
</style>
