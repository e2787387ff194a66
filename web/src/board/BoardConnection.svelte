<!-- @component Shows a board's content once there is a board, it answers, and it knows the chosen rules. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { icons } from '../art/icons';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Filters from '../ui/Filters.svelte';
  import Notice from '../ui/Notice.svelte';
  import { useBoard } from './board.svelte';
  import { boardQuery } from './board-query.svelte';
  import OutboxNotice from './OutboxNotice.svelte';
  import QueryResult from './QueryResult.svelte';
  import SetupDialog from './SetupDialog.svelte';

  interface Props {
    /** The fingerprint whose lists it opens at; the game's own, unless given. */
    rules?: string;
    /** It is given the board's own date, and the chosen fingerprint. */
    children: Snippet<[today: string, rules: string]>;
  }

  const { rules: opening, children: content }: Props = $props();
  const session = useSession();
  const board = useBoard();
  const info = boardQuery((client) => client.info());

  let isSettingUp = $state(false);
  let chosen = $state(untrack(() => opening));
  const ownRules = $derived(opening ?? board.state?.rules ?? '');
  const rules = $derived(chosen ?? ownRules);
</script>

<div class="gate">
  {#if board.address}
    <OutboxNotice />
    <QueryResult query={info}>
      {#snippet children({ rules: current, past_rules, rulesets, today })}
        {const fingerprints = $derived(rulesets.map(({ fingerprint }) => fingerprint))}
        {#if current === rules || fingerprints.includes(rules)}
          {#key rules}{@render content(today, rules)}{/key}
        {:else if past_rules.includes(rules)}
          <Notice icon={icons.warning} title={t('board-past-rules')}>
            {t('board-past-rules-note')}
          </Notice>
          {@render content(today, rules)}
        {:else}
          <EmptyState
            icon={icons.codex}
            title={t('board-other-rules')}
            text={t('board-other-rules-note')}
          />
        {/if}
        {#if rulesets.length > 0}
          <Filters>
            <label>
              <span class="caps">{t('board-rules')}</span>
              <select bind:value={() => rules, (value) => (chosen = value)}>
                {#if !fingerprints.includes(ownRules)}<option value={ownRules}>
                    {t('board-rules-yours')}
                  </option>{/if}
                {#each rulesets as ruleset, position (position)}
                  <option value={ruleset.fingerprint}>
                    {const name = $derived(session.boardName(ruleset.name))}
                    {ruleset.current ? t('board-rules-current', { name }) : name}
                  </option>
                {/each}
              </select>
            </label>
          </Filters>
        {/if}
      {/snippet}
    </QueryResult>
  {:else}
    <EmptyState icon={icons.board} title={t('board-none')} text={t('board-none-note')} />
  {/if}
  <footer>
    {#if board.address}<p class="flavour">{board.address}</p>{/if}
    <Button
      variant={board.address ? 'plain' : 'primary'}
      icon={icons.board}
      onclick={() => (isSettingUp = true)}
    >
      {board.address ? t('board-change') : t('board-choose')}
    </Button>
  </footer>
</div>

{#if isSettingUp}<SetupDialog onclose={() => (isSettingUp = false)} />{/if}

<style>
  .gate {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }

  .gate > :global(.empty) {
    padding-block: 2rem 0.6rem;
  }

  footer {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
  }

  p {
    overflow-wrap: anywhere;
    text-shadow: var(--lift);
  }
</style>
