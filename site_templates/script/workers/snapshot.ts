// The started engine's memory, kept in Cache Storage so that the next visit skips the start.
import type { Boot } from "../messages";

// Each of these addresses holds a hash, so a snapshot of another build is never found.
const keyOf = ({ runtime, library, rules }: Boot): string =>
  `${rules}.snapshot?${new URLSearchParams({ runtime, library })}`;

/** Restoring damaged memory could hang or roll nonsense, so it is checked first. */
function checksum(memory: ArrayBuffer): string {
  const words = new Int32Array(memory, 0, memory.byteLength >> 2);
  let sum = memory.byteLength;
  for (let i = 0; i < words.length; i++)
    sum = (Math.imul(sum, 16777619) + (words[i] as number)) | 0;
  return String(sum);
}

export async function loadSnapshot(
  boot: Boot,
): Promise<{ memory: Promise<ArrayBuffer> } | undefined> {
  const response = await caches.match(keyOf(boot), { cacheName: boot.cache });
  if (!response) return undefined;
  const memory = response.arrayBuffer().then((bytes) => {
    if (checksum(bytes) !== response.headers.get("Checksum")) throw new Error("Damaged snapshot");
    return bytes;
  });
  memory.catch(() => {});
  return { memory };
}

export async function forgetSnapshot(boot: Boot): Promise<void> {
  await self.caches?.delete(boot.cache).catch(() => {});
}

/** The engine works without one, so a failure here only makes the next start slower. */
export async function saveSnapshot(boot: Boot, take: () => Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    await forgetSnapshot(boot);
    const cache = await caches.open(boot.cache);
    const memory = take();
    await cache.put(
      keyOf(boot),
      new Response(memory, { headers: { Checksum: checksum(memory.buffer) } }),
    );
  } catch (error) {
    console.info("No snapshot of the engine was kept:", error);
  }
}
