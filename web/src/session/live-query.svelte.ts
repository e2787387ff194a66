import { untrack } from 'svelte';
import type { Query, Reply } from '../generated/protocol';
import { useSession } from './session.svelte';

/**
 * The answer to a query, asked again whenever the query or the game changes. The old answer stays
 * until the new one comes, and one that is overtaken is dropped.
 */
export function liveQuery(query: () => Query): { readonly reply: Reply | null } {
  const session = useSession();
  let reply: Reply | null = $state.raw(null);

  $effect(() => {
    if (session.view === null || session.unreachable) return;
    const request = query();
    let isCurrent = true;
    void untrack(() => session.ask(request)).then((answer) => {
      if (isCurrent && answer) reply = answer;
    });
    return () => (isCurrent = false);
  });

  return {
    get reply() {
      return reply;
    },
  };
}
