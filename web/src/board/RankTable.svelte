<script lang="ts">
  import type { Placed } from '../generated/board';
  import { useSession } from '../session/session.svelte';
  import { place } from '../text/phrases';
  import { day } from '../text/time';
  import BoardTable, { type Row } from './BoardTable.svelte';
  import { ownArchetype } from './cards';
  import { titledOnBoard } from './standings';

  interface Props {
    rows: Placed[];
    /** The key of the player who is looking. */
    player: string;
    onopen: (entry: string) => void;
  }

  const { rows, player, onopen }: Props = $props();
  const session = useSession();

  function rowOf({ rank, entry }: Placed): Row {
    return {
      rank,
      name: titledOnBoard(entry, session),
      isOwn: entry.player === player,
      note: `${place(entry)} · ${day(entry.submitted_at)}`,
      archetype: ownArchetype(entry.archetype, session.codex),
      score: entry.score,
      cyclesCleared: entry.cycles_cleared,
      damage: entry.damage,
      bestHand: entry.best_hand,
      open: () => onopen(entry.id),
    };
  }
</script>

<BoardTable rows={rows.map(rowOf)} />
