<!-- @component What an echo fights with. -->
<script lang="ts">
  import type { EchoView } from '../generated/protocol';
  import BuildIcons from '../items/BuildIcons.svelte';
  import { useSession } from '../session/session.svelte';
  import { exact, percent } from '../text/format';
  import { series, t } from '../text/messages';
  import { termTip } from '../ui/codex-lookup';
  import FactList from '../ui/FactList.svelte';
  import Warnings from './Warnings.svelte';

  const { echo }: { echo: EchoView } = $props();
  const session = useSession();

  const interference = $derived(
    series(echo.interference.map(([kind]) => termTip(session.codex, kind).title)),
  );
</script>

<p><b>{echo.recap}</b></p>
{#if echo.story}<p class="flavour">{echo.story}</p>{/if}
<Warnings warnings={echo.warnings} />
<BuildIcons
  relics={echo.relic_cards}
  sleeping={echo.sleeping_relics}
  keystones={echo.keystone_cards}
  knack={echo.form}
/>
{#if echo.sleep_note}<p class="flavour">{echo.sleep_note}</p>{/if}
<FactList
  facts={[
    [
      t('echoes-hp'),
      echo.crown === null
        ? exact(echo.max_hp)
        : t('echoes-crowned-hp', { hp: echo.max_hp, most: echo.crown }),
    ],
    [t('echoes-skill-points'), exact(echo.skill_points)],
    [t('echoes-elemental-chance'), percent(echo.elemental_chance)],
    [t('echoes-interference'), interference],
  ]}
/>
