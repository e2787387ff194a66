const LIST = 'index.json';
const MAX_FILE_BYTES = 4 << 20;

type Get = (address: URL) => Promise<Response>;

function namesIn(list: string): string[] {
  try {
    const names: unknown = JSON.parse(list);
    if (Array.isArray(names) && names.every((name) => /^\w+\.json$/.test(name))) return names;
  } catch {
    // Refused below, with what it should look like.
  }
  throw new Error(`${LIST} must list file names, in UTF-8, like ["relics.json"]`);
}

/** The files that `index.json` lists, by name: a static host cannot be asked what a folder holds. */
export async function fetchRules(folder: URL, get: Get): Promise<[string, Uint8Array][]> {
  async function read(name: string): Promise<Uint8Array> {
    const response = await get(new URL(name, folder)).catch(() => null);
    if (!response) throw new Error(`${name} could not be fetched`);
    if (!response.ok) throw new Error(`${name} could not be fetched: status ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes.length > MAX_FILE_BYTES) throw new Error(`${name} is over 4 MiB`);
    return bytes;
  }

  const names = namesIn(new TextDecoder().decode(await read(LIST)));
  return Promise.all(names.map(async (name) => [name.toLowerCase(), await read(name)]));
}
