<!-- @component What an echo fights with. -->
<script lang="ts">
  import Warnings from '../../cutscenes/Warnings.svelte';
  import Facts from '../../endings/Facts.svelte';
  import Shelf from '../../endings/Shelf.svelte';
  import type { Card, EchoView } from '../../generated/protocol';
  import { termTip } from '../../session/glossary';
  import { useSession } from '../../session/session.svelte';
  import { exact, percent } from '../../ui/format';

  const { echo }: { echo: EchoView } = $props();
  const session = useSession();

  const interference = $derived(
    echo.interference.map(([kind]) => termTip(session.codex, kind).title).join(', '),
  );

  function asTheCurse(relic: Card): Card {
    const passive = echo.relic_cards.find(({ id }) => id === relic.id);
    return passive ?? { ...relic, text: 'The Curse makes no use of this relic.' };
  }
</script>

<p><b>{echo.recap}</b></p>
{#if echo.story}<p class="flavour">{echo.story}</p>{/if}
<Warnings warnings={echo.warnings} />
<Shelf relics={echo.stored_relics.map(asTheCurse)} keystones={echo.keystone_cards} />
<Facts
  facts={[
    ['HP', exact(echo.max_hp)],
    ['Skill Points', exact(echo.skill_points)],
    ['Elemental chance', percent(echo.elemental_chance)],
    ['Interference', interference],
  ]}
/>
