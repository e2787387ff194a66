/** Reads a field of the address's query and removes it, so that a reload does not repeat it. */
export function takeFromAddress(name: string): string | null {
  const address = new URL(location.href);
  const value = address.searchParams.get(name);
  if (value !== null) {
    address.searchParams.delete(name);
    history.replaceState(history.state, '', address);
  }
  return value;
}
